import { definePack } from "skillcheck";
import { ownerUnknown } from "./rules/owner-unknown.js";
import { retiredHost } from "./rules/retired-host.js";

export const acme = definePack({
  name: "acme",
  summary: "Does the skill keep to Acme's own conventions?",
  rules: [ownerUnknown, retiredHost],
});
