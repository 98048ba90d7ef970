import { definePack } from "@skillcheck/core";
import { collectionRules } from "./collection-rules.js";
export const claudeCode = definePack({
  name: "claude-code",
  aliases: ["claude-code-extensions"],
  summary: "Does the skill use Claude Code's fields, substitutions and hooks rightly?",
  rules: [...collectionRules],
});
