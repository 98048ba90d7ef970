import { countOf, highestFirst, type SkillResult } from "@skillcheck/core";

export const SKILL_ORDER = "Blocked first, then by errors, a need for review, warnings and suggestions";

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
