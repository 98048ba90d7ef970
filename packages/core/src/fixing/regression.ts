import { UNUSED_SUPPRESSION } from "../engine/engine-findings.js";
import type { Finding, SkillResult } from "../engine/result.js";

/** What a check says of one skill, or of the plugins of a tree. */
export type Checked = Pick<SkillResult, "findings" | "obstacle" | "outline">;

/**
 * Compares a skill's results before and after a fix. Returns why the fix must be undone, or undefined if it can stay.
 */
export function regressionOf(before: Checked, after: Checked): string | undefined {
  const lost = unreadOf(after) - unreadOf(before);
  if (lost > 0) return "it would break the frontmatter";
  // The fix made more of the file readable. New findings are then old faults that were hidden, and are not the fix's
  // doing.
  if (lost < 0) return undefined;

  // Errors are also counted alone, so that a fix may lower an error to a warning and never raise one.
  const added = addedAmong(before, after, isError) ?? addedAmong(before, after, isSerious);
  return added && `it would cause ${added.rule}`;
}

const isError = ({ severity }: Finding): boolean => severity === "error";
const isSerious = ({ severity, rule }: Finding): boolean => severity !== "suggestion" || rule === UNUSED_SUPPRESSION;

/** A finding whose rule reports more in its file than before. Only those that `counts` takes are compared. */
function addedAmong(before: Checked, after: Checked, counts: (finding: Finding) => boolean): Finding | undefined {
  const keyOf = ({ rule, file }: Finding): string => `${rule} ${file}`;
  const unmatched = new Map<string, number>();
  for (const key of before.findings.filter(counts).map(keyOf)) unmatched.set(key, (unmatched.get(key) ?? 0) + 1);
  return after.findings.filter(counts).find((finding) => {
    const left = unmatched.get(keyOf(finding)) ?? 0;
    unmatched.set(keyOf(finding), left - 1);
    return left === 0;
  });
}

/** A measure of how much of the main file cannot be read. */
function unreadOf({ obstacle, outline }: Checked): number {
  if (!outline) return Number.MAX_SAFE_INTEGER;
  return outline.brokenFields.length + (obstacle ? 1 : 0);
}
