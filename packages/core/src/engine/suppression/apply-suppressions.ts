import { ENGINE_RULES } from "../engine-findings.js";
import { inReadingOrder } from "../locate.js";
import type { Finding, SkillResult, SuppressedFinding } from "../result.js";
import type { Suppression } from "./suppressions.js";

function silences({ file, rule, firstLine, lastLine, enabledAfter }: Suppression, finding: Finding): boolean {
  // Findings about a whole file are on line 1, where no comment can precede them. A comment that is never ended covers
  // them.
  const isWholeFile = finding.line === 1 && lastLine === Infinity;
  if (!isWholeFile && (finding.line < firstLine || finding.line > lastLine)) return false;
  if (finding.file !== file || Object.hasOwn(ENGINE_RULES, finding.rule) || (rule ?? finding.rule) !== finding.rule)
    return false;
  const end = enabledAfter.find(([enabled]) => enabled === finding.rule)?.[1] ?? Infinity;
  return isWholeFile ? end === Infinity : finding.line <= end;
}

/** The comment that silences a finding. Where several do, the last one counts. */
function silencerOf(finding: Finding, suppressions: readonly Suppression[]): Suppression | undefined {
  return suppressions.findLast((suppression) => silences(suppression, finding));
}

/** Adds findings to a result: to `suppressed` if a comment silences them, and otherwise to `findings`. */
export function addFindings(
  result: SkillResult,
  added: readonly Finding[],
  suppressions: readonly Suppression[],
): SkillResult {
  const findings = [...result.findings];
  const suppressed: SuppressedFinding[] = [...(result.suppressed ?? [])];
  for (const finding of added) {
    const by = silencerOf(finding, suppressions);
    if (by) suppressed.push({ ...finding, ...(by.reason !== undefined && { reason: by.reason }) });
    else findings.push(finding);
  }
  return { ...result, findings: inReadingOrder(findings, result.file), ...(suppressed.length > 0 && { suppressed }) };
}

/** The comments that silence none of the findings. */
export function unusedSuppressions(suppressions: readonly Suppression[], findings: readonly Finding[]): Suppression[] {
  const used = new Set(findings.map((finding) => silencerOf(finding, suppressions)));
  return suppressions.filter((suppression) => !used.has(suppression));
}
