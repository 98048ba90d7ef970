import { definePack } from "@skillcheck/core";
import { collectionRules } from "./collection-rules.js";
import { scriptRules } from "./script-rules.js";
export const bestPractices = definePack({
  name: "best-practices",
  summary: "Is the skill well written?",
  rules: [...scriptRules, ...collectionRules],
});
