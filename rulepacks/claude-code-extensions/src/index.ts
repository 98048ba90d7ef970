import { definePack, defineSetting, option } from "@skillcheck/core";
import { collectionRules } from "./collection-rules.js";
import { fields } from "./fields.js";
import { isForOtherHost } from "./other-hosts.js";
import { agentUnknown } from "./rules/agent-unknown.js";
import { agentWithoutFork } from "./rules/agent-without-fork.js";
import { argumentHintMissing } from "./rules/argument-hint-missing.js";
import { bashUnscoped } from "./rules/bash-unscoped.js";
import { effortMismatch } from "./rules/effort-mismatch.js";
import { effortMissing } from "./rules/effort-missing.js";
import { fieldType } from "./rules/field-type.js";
import { fieldValue } from "./rules/field-value.js";
import { flatSkillFile } from "./rules/flat-skill-file.js";
import { forkWithoutTask } from "./rules/fork-without-task.js";
import { hardcodedSkillPath } from "./rules/hardcoded-skill-path.js";
import { hooksInvalid } from "./rules/hooks-invalid.js";
import { ignoredField } from "./rules/ignored-field.js";
import { invalidPlaceholder } from "./rules/invalid-placeholder.js";
import { listingTruncated } from "./rules/listing-truncated.js";
import { loadCommandNotAllowed } from "./rules/load-command-not-allowed.js";
import { toolUnknown } from "./rules/tool-unknown.js";
import { undeclaredPositional } from "./rules/undeclared-positional.js";
import { unreachable } from "./rules/unreachable.js";
import { scoreOf } from "./score/score-of.js";

export type { Band, CriterionName, CriterionScore, Effort, PriorityFix, Score } from "./score/score.js";
export { MAX_SCORE } from "./score/score-of.js";
export type { ScoredSkill, ScoreSummary } from "@skillcheck/core";
export { summarizeScores } from "./score/summary.js";

const scoreSetting = defineSetting("score", option.boolean(false, "Adds the 16-point score to each skill's result."));

export const claudeCode = definePack({
  name: "claude-code",
  aliases: ["claude-code-extensions"],
  summary: "Does the skill use Claude Code's fields, substitutions and hooks rightly?",
  fields,
  settings: [scoreSetting],
  rules: [
    fieldValue,
    fieldType,
    ignoredField,
    listingTruncated,
    invalidPlaceholder,
    undeclaredPositional,
    forkWithoutTask,
    agentWithoutFork,
    agentUnknown,
    toolUnknown,
    hooksInvalid,
    unreachable,
    bashUnscoped,
    loadCommandNotAllowed,
    hardcodedSkillPath,
    flatSkillFile,
    effortMismatch,
    effortMissing,
    argumentHintMissing,
    ...collectionRules,
  ],
  skips: isForOtherHost,
  finish({ skill, obstacle, knownFields, setting, add }) {
    if (setting(scoreSetting)) add("score", scoreOf(skill, obstacle, knownFields));
  },
});
