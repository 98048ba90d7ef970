import { countOf, highestFirst, SEVERITIES, type Finding, type SkillResult } from "@skillcheck/core";

export const SKILL_ORDER = "Blocked first, then by errors, a need for review, warnings and suggestions";

/** By severity, and within one a danger comes before any other fault. */
export function gravestFirst(findings: readonly Finding[]): Finding[] {
  const rankOf = ({ severity, risk }: Finding): number => SEVERITIES.indexOf(severity) * 2 + (risk ? 0 : 1);
  return findings.toSorted((a, b) => rankOf(a) - rankOf(b));
}

export function worstFirst(skills: readonly SkillResult[]): SkillResult[] {
  return highestFirst(skills, weightsOf);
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
