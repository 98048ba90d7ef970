// Comparing a skill with hundreds of siblings takes too long for a keystroke, so the last comparison is carried along.

import type { Finding } from "@skillcheck/core";
import type { CheckedFile } from "./check-files.js";
import { changedLines } from "./edits.js";
import { linesOf } from "./open-files.js";

/** A file that was checked alone, with the earlier findings of collection rules on the lines that are still there. */
export function withEarlierComparison(alone: CheckedFile, earlier: CheckedFile): CheckedFile {
  const isCompared = ({ rule }: Finding): boolean => alone.rules[rule]?.kind === "collection";
  const compared = earlier.findings.filter(isCompared);
  const own = alone.findings.filter((finding) => !isCompared(finding));
  if (compared.length === 0 || alone.text === earlier.text) return { ...alone, findings: [...own, ...compared] };

  const { start, oldEnd, newEnd } = changedLines(linesOf(earlier.text), linesOf(alone.text));
  const shift = newEnd - oldEnd;
  // A fix is for the text that it was made from.
  const carried = compared.flatMap(({ fix: _stale, ...finding }) => {
    if (finding.endLine <= start) return [finding];
    return finding.line > oldEnd ? [{ ...finding, line: finding.line + shift, endLine: finding.endLine + shift }] : [];
  });
  return { ...alone, findings: [...own, ...carried] };
}

/** What is most likely to change the outcome of a comparison: the frontmatter, and the comments that suppress. */
export function comparedPartOf({ skill, isMain, text }: CheckedFile): string {
  return [isMain && skill ? skill.frontmatter.yaml.text : "", ...(text.match(/skillcheck-.*/g) ?? [])].join("\n");
}
