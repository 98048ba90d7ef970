import { plural } from "../text/phrasing.js";
import type { PriorityFix } from "../engine/report-data/score.js";
import { countOf, type SkillResult } from "../engine/result.js";

/** What every report says beside a score, so that it is not taken for a verdict on the skill. */
export const SCORE_WORDING = {
  title: "Use of Claude Code's features",
  meaning: "The score measures the use of Claude Code's features, not quality: a sound portable skill scores low.",
  /** Empty for a skill without errors. */
  errorsOf({ findings, kind }: Pick<SkillResult, "findings" | "kind">): string {
    const errors = countOf(findings, "error");
    return errors > 0 ? `This ${kind} has ${plural(errors, "error")}, which the score does not count.` : "";
  },
  /** To follow the fix. Empty where it costs nothing. */
  costOf: ({ cost }: PriorityFix): string => (cost ? `, but ${cost}` : ""),
};
