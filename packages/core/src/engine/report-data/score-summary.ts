import type { SkillResult } from "../result.js";
import type { Band, Score } from "./score.js";

export type ScoredSkill = SkillResult & { readonly score: Score };

/** What every report of the scores says, whatever its format. */
export interface ScoreSummary {
  readonly skills: readonly ScoredSkill[];
  /** From the best band to the worst. */
  readonly bands: Readonly<Record<Band, { readonly label: string; readonly range: string; readonly count: number }>>;
  /** How many skills declare an effort. */
  readonly withEffort: number;
  /** A line for each effort that is missing or mismatched, ready to copy and safe to print. */
  readonly effortLines: readonly string[];
  /** What adding those lines would break in another host. */
  readonly effortCost?: string | undefined;
  /** What is left to do, in one line. */
  readonly closingCount: string;
}
