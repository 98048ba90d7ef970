import type { SecurityDecision, SkippedPath } from "../engine/report-data/security.js";
import type { SkillResult } from "../engine/result.js";

/** The mildest first. */
export const DECISIONS: readonly SecurityDecision[] = ["allow", "review", "block"];

/** The most severe decision among the skills. A skill that was not scanned counts as `review`. */
export function decisionOf(skills: readonly SkillResult[]): SecurityDecision {
  const decisions = new Set(skills.map(({ security }) => security?.decision ?? "review"));
  return DECISIONS.findLast((decision) => decisions.has(decision)) ?? "allow";
}

/** The paths that leave a gap in the scan come before those that are harmless to skip. */
export function gapsFirst(skipped: readonly SkippedPath[]): SkippedPath[] {
  return skipped.toSorted((a, b) => Number(b.incomplete) - Number(a.incomplete));
}
