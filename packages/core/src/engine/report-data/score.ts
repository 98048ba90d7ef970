export type Band = "good" | "needs-work" | "fix";
export type CriterionName = "name" | "description" | "allowed-tools" | "effort" | "structure" | "bonus";

export interface CriterionScore {
  readonly name: CriterionName;
  readonly points: number;
  readonly max: number;
  /** Why each point that is missing was not given. */
  readonly notes: readonly string[];
}

export interface Effort {
  /** The `effort` field as written, even where that is no level. */
  readonly declared: string | null;
  /** Null only for a skill that could not be read. */
  readonly inferred: "low" | "medium" | "high" | "xhigh" | null;
  /** The kind of work that the inferred level stands for, such as "bounded analysis". */
  readonly reason: string;
  /** What in the skill points to that level. */
  readonly signals: readonly string[];
  /** An effort is declared, and it does not suit the inferred one. */
  readonly isMismatch: boolean;
}

export interface PriorityFix {
  readonly criterion: CriterionName;
  /** The points that it gains. */
  readonly points: number;
  readonly action: string;
  /** What it would break in another host. */
  readonly cost?: string;
}

/** How well a skill uses what Claude Code offers, out of 16 points. */
export interface Score {
  readonly total: number;
  readonly max: number;
  readonly band: Band;
  readonly criteria: readonly CriterionScore[];
  readonly effort: Effort;
  /** Those that gain the most come first. */
  readonly fixes: readonly PriorityFix[];
  readonly hasAllowedTools: boolean;
  /** The frontmatter keys that no active pack knows. */
  readonly unsupportedFields: readonly string[];
  /** Why the skill could not be scored. It then has no points. */
  readonly unreadable?: string;
}
