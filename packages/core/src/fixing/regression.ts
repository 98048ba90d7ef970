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

  const isSerious = ({ severity, rule }: Finding): boolean => severity === "error" || rule === UNUSED_SUPPRESSION;
  const count = ({ findings }: Checked, { rule, file }: Finding): number =>
    findings.filter((other) => isSerious(other) && other.rule === rule && other.file === file).length;
  const kinds = new Map(
    after.findings.filter(isSerious).map((finding) => [`${finding.rule} ${finding.file}`, finding]),
  );
  const added = [...kinds.values()].find((finding) => count(after, finding) > count(before, finding));
  return added && `it would cause ${added.rule}`;
}

/** A measure of how much of the main file cannot be read. */
function unreadOf({ obstacle, outline }: Checked): number {
  if (!outline) return Number.MAX_SAFE_INTEGER;
  return outline.brokenFields.length + (obstacle ? 1 : 0);
}
