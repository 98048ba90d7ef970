import { definePack } from "skillcheck";
import { catalogIdReused } from "./rules/catalog-id-reused.js";
import { forcePush } from "./rules/force-push.js";
import { licenseMissing } from "./rules/license-missing.js";
import { ownerUnknown } from "./rules/owner-unknown.js";
import { retiredHost } from "./rules/retired-host.js";

export const acme = definePack({
  name: "acme",
  summary: "Does the skill keep to Acme's own conventions?",
  rules: [ownerUnknown, retiredHost, catalogIdReused, forcePush, licenseMissing],
});
