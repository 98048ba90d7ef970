import type { Risk } from "../engine/report-data/security.js";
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

const RISKS: readonly (Risk | undefined)[] = ["critical", "high", "medium", "low", undefined];

/** Orders findings by severity, and within one by security risk. */
export function byGravity(a: Finding, b: Finding): number {
  return (
    SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity) || RISKS.indexOf(a.risk) - RISKS.indexOf(b.risk)
  );
}

/** Errors, then warnings, then suggestions. Within each, dangers come first, and the rest keep their order. */
export function errorsFirst(findings: readonly Finding[]): Finding[] {
  return findings.toSorted(byGravity);
}
