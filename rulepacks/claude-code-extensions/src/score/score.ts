import type { Score } from "@skillcheck/core";

export type { Band, CriterionName, CriterionScore, Effort, PriorityFix, Score } from "@skillcheck/core";

declare module "@skillcheck/core" {
  interface SkillAdditions {
    /** Given while the `score` setting is on. */
    readonly score: Score;
  }
  interface ConfigSettings {
    /** Adds the 16-point score to each skill's result. */
    readonly score: boolean;
  }
}
