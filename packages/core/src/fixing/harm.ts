import { UNUSED_SUPPRESSION } from "../engine/engine-findings.js";
import type { Finding, SkillResult } from "../engine/result.js";

/** Why a change of a skill must not be kept, given its results before and after. Nothing, where it may be. */
export function harmOf(before: SkillResult, after: SkillResult): string | undefined {
  const lost = unreadOf(after) - unreadOf(before);
  if (lost > 0) return "it would break the frontmatter";
  // Rules keep silent about what cannot be read, so what they say now was at fault all along.
  if (lost < 0) return undefined;

  const isGrave = ({ severity, rule }: Finding): boolean => severity === "error" || rule === UNUSED_SUPPRESSION;
  const count = ({ findings }: SkillResult, { rule, file }: Finding): number =>
    findings.filter((other) => isGrave(other) && other.rule === rule && other.file === file).length;
  const kinds = new Map(after.findings.filter(isGrave).map((finding) => [`${finding.rule} ${finding.file}`, finding]));
  const added = [...kinds.values()].find((finding) => count(after, finding) > count(before, finding));
  return added && `it would cause ${added.rule}`;
}

/** A measure of how much of the main file cannot be read. */
function unreadOf({ obstacle, outline }: SkillResult): number {
  if (!outline) return Number.MAX_SAFE_INTEGER;
  return outline.brokenFields.length + (obstacle ? 1 : 0);
}
