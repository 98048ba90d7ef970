import { compareText, countOf, highestFirst, type SkillResult } from "@skillcheck/core";

/** By decision, then by status, then by the gravest and most findings, and last by path. */
export function worstFirst(skills: readonly SkillResult[]): SkillResult[] {
  const byPath = skills.toSorted((a, b) => compareText(a.path, b.path));
  return highestFirst(byPath, ({ security, audit, findings }) => [
    Number(security?.decision === "block"),
    Number(audit?.failsOn === "trust"),
    Number(security?.decision !== "allow"),
    Number(audit?.status === "fail"),
    ...["critical", "high", "medium"].map((wanted) => findings.filter(({ risk }) => risk === wanted).length),
    countOf(findings, "error"),
    countOf(findings, "warning"),
  ]);
}
