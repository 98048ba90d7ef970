import { definePack } from "@skillcheck/core";
import { collectionRules } from "./collection-rules.js";
import { fields } from "./fields.js";

export type { Band, CriterionName, CriterionScore, Effort, PriorityFix, Score } from "./score/score.js";

export const claudeCode = definePack({
  name: "claude-code",
  aliases: ["claude-code-extensions"],
  summary: "Does the skill use Claude Code's fields, substitutions and hooks rightly?",
  fields,
  rules: [...collectionRules],
});
