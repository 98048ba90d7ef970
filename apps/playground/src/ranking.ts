import type { Finding, Severity, SkillResult } from "@skillcheck/core";

export const SEVERITIES: readonly Severity[] = ["error", "warning", "suggestion"];
export const SKILL_ORDER = "Blocked first, then by errors, a need for review, warnings and suggestions";

export const countOf = (findings: readonly Finding[], severity: Severity): number =>
  findings.filter((finding) => finding.severity === severity).length;

/** By severity, and within one a danger comes before any other fault. */
export function gravestFirst(findings: readonly Finding[]): Finding[] {
  const rankOf = ({ severity, risk }: Finding): number => SEVERITIES.indexOf(severity) * 2 + (risk ? 0 : 1);
  return findings.toSorted((a, b) => rankOf(a) - rankOf(b));
}

export function worstFirst(skills: readonly SkillResult[]): SkillResult[] {
  return skills
    .map((skill) => ({ skill, weights: weightsOf(skill) }))
    .sort((a, b) => b.weights.map((weight, at) => weight - (a.weights[at] ?? 0)).find(Boolean) ?? 0)
    .map(({ skill }) => skill);
}

function weightsOf({ findings, security }: SkillResult): number[] {
  return [
    Number(security?.decision === "block"),
    countOf(findings, "error"),
    Number(security?.decision === "review"),
    countOf(findings, "warning"),
    countOf(findings, "suggestion"),
  ];
}
