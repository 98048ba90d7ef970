import { countOf, type Finding } from "../engine/result.js";
import { SEVERITIES, type Severity } from "../rules/rule.js";
import { listed, plural } from "../text/phrasing.js";

/** The severities that occur, the most severe first, each with its count in words. */
export function tallies(findings: readonly Finding[]): { severity: Severity; text: string }[] {
  return SEVERITIES.flatMap((severity) => {
    const count = countOf(findings, severity);
    return count > 0 ? [{ severity, text: plural(count, severity) }] : [];
  });
}

/** "2 errors and 1 warning", or "no findings". */
export function tallyOf(findings: readonly Finding[]): string {
  return listed(tallies(findings).map(({ text }) => text)) || "no findings";
}

export function worstSeverityOf(findings: readonly Finding[]): Severity | undefined {
  return tallies(findings)[0]?.severity;
}

/** Errors, then warnings, then suggestions, each in the order in which they came. */
export function errorsFirst(findings: readonly Finding[]): Finding[] {
  return SEVERITIES.flatMap((severity) => findings.filter((finding) => finding.severity === severity));
}
