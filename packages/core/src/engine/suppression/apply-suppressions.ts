import { ENGINE_RULES } from "../engine-findings.js";
import { inReadingOrder } from "../locate.js";
import type { Finding, SkillResult, SuppressedFinding } from "../result.js";
import type { Suppression } from "./suppressions.js";

function silences({ file, rule, firstLine, lastLine, enabledAfter }: Suppression, finding: Finding): boolean {
  // No comment can stand above line 1, where the findings about a whole file are.
  const isWholeFile = finding.line === 1 && lastLine === Infinity;
  if (!isWholeFile && (finding.line < firstLine || finding.line > lastLine)) return false;
  if (finding.file !== file || Object.hasOwn(ENGINE_RULES, finding.rule) || (rule ?? finding.rule) !== finding.rule)
    return false;
  const end = enabledAfter.find(([enabled]) => enabled === finding.rule)?.[1] ?? Infinity;
  return isWholeFile ? end === Infinity : finding.line <= end;
}

/**
 * Moves the silenced findings to `suppressed`, and reports the comments that silence nothing. `couldBeUsed` tells
 * whether a rule would have spoken: a comment for a pack that is not active in this run is left alone.
 */
export function applySuppressions(
  result: SkillResult,
  suppressions: readonly Suppression[],
  couldBeUsed: (rule: string | undefined) => boolean,
): SkillResult {
  if (suppressions.length === 0) return result;
  const used = new Set<Suppression>();
  const kept: Finding[] = [];
  const suppressed: SuppressedFinding[] = [];
  for (const finding of result.findings) {
    const by = suppressions.findLast((suppression) => silences(suppression, finding));
    if (by) used.add(by);
    if (by) suppressed.push({ ...finding, ...(by.reason !== undefined && { reason: by.reason }) });
    else kept.push(finding);
  }
  const unused = suppressions.filter((each) => !used.has(each) && couldBeUsed(each.rule)).map((each) => each.unused);
  return {
    ...result,
    findings: inReadingOrder([...kept, ...unused], result.file),
    ...(suppressed.length > 0 && { suppressed }),
  };
}
