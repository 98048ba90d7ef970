import { listed, plural, type Finding, type RunResult, type SkillResult } from "@skillcheck/core";
import { assess, criteriaOf, type Row, type Status } from "./assessment.js";
import { codeSpan, plainText, table } from "./escape.js";
import type { MarkdownReportOptions } from "./markdown-report.js";
import { documentOf, placeOf } from "./wording.js";

const STATUSES: readonly Status[] = ["PASS", "FAIL", "WARN", "SKIP", "REVIEW"];

export interface ComplianceReportOptions extends MarkdownReportOptions {
  /** The result before a baseline was applied. Without it, a criterion whose finding was accepted would pass. */
  readonly beforeBaseline?: RunResult;
}

interface Assessed {
  readonly skill: SkillResult;
  readonly rows: readonly Row[];
}

const countOf = (rows: readonly Row[], status: Status): number => rows.filter((row) => row.status === status).length;
const verdictOf = (rows: readonly Row[]): string => (countOf(rows, "FAIL") > 0 ? "NON-COMPLIANT" : "COMPLIANT");

/** For each skill: every criterion with its status, the verdict, and what to mend. */
export function complianceReport(
  result: RunResult,
  { beforeBaseline, emptyNote }: ComplianceReportOptions = {},
): string {
  const earlier = new Map(beforeBaseline?.skills.map(({ file, findings }) => [file, findings]));
  const assessed = result.skills.map((skill) => ({
    skill,
    rows: assess(withAccepted(skill, earlier.get(skill.file) ?? []), result),
  }));
  return documentOf([
    ...(assessed.length === 1 ? [] : overview(assessed, emptyNote)),
    ...assessed.flatMap((each) => skillReport(each, result)),
    ...(result.findings.length > 0 ? ["# Findings about no one skill", ...remedies(result.findings, result)] : []),
  ]);
}

/** Adds the findings that the baseline removed to `suppressed`, so that the report treats both alike. */
function withAccepted(skill: SkillResult, before: readonly Finding[]): SkillResult {
  const standing = new Set(skill.findings);
  return { ...skill, suppressed: [...(skill.suppressed ?? []), ...before.filter((finding) => !standing.has(finding))] };
}

function overview(assessed: readonly Assessed[], emptyNote: string | undefined): string[] {
  const rowOf = ({ skill, rows }: Assessed): string[] => [
    codeSpan(skill.path),
    verdictOf(rows),
    ...STATUSES.map((status) => String(countOf(rows, status))),
  ];
  return [
    `# Compliance of ${plural(assessed.length, "skill")}`,
    emptyNote !== undefined ? plainText(emptyNote) : table(["Skill", "Verdict", ...STATUSES], assessed.map(rowOf)),
  ];
}

function skillReport({ skill, rows }: Assessed, result: RunResult): string[] {
  const unchecked = rows.filter(({ gap }) => gap === "unchecked").length;
  const setAside = rows.filter(({ gap }) => gap === "set-aside").length;
  const open = countOf(rows, "REVIEW");
  const leftOut = [
    ...(unchecked > 0 ? [`${plural(unchecked, "criterion", "criteria")} not checked`] : []),
    ...(setAside > 0 ? [`${plural(setAside, "criterion", "criteria")} whose findings are set aside`] : []),
    ...(open > 0 ? [`${plural(open, "criterion", "criteria")} open for review`] : []),
  ];
  const summary = [
    `- **File:** ${codeSpan(skill.file)}`,
    `- **Packs:** ${plainText(result.packs.join(", "))}`,
    `- **Rules evaluated:** ${rows.length}`,
    `- ${STATUSES.map((status) => `**${status}:** ${countOf(rows, status)}`).join(" | ")}`,
    `- **Verdict:** ${verdictOf(rows)}`,
  ];
  return [
    `# Skill Validation Report: ${plainText(skill.name)}`,
    "## Summary",
    summary.join("\n"),
    ...(leftOut.length > 0 ? [`The verdict leaves out ${listed(leftOut)}.`] : []),
    "## Findings",
    table(
      ["Rule", "Status", "Detail"],
      rows.map(({ id, status, detail }) => [plainText(id), status, detail]),
    ),
    ...remedies(skill.findings, result),
  ];
}

function remedies(findings: readonly Finding[], result: RunResult): string[] {
  const item = (finding: Finding, index: number): string => {
    const label = plainText(criteriaOf(finding, result).join(", ") || finding.rule);
    return `${index + 1}. **${label}** — ${plainText(`${finding.message} ${finding.help}`)} (${placeOf(finding)})`;
  };
  const list = (wanted: readonly Finding[]): string => wanted.map(item).join("\n") || "None.";
  return [
    "## Required fixes",
    list(findings.filter(({ severity }) => severity === "error")),
    "## Recommended improvements",
    list(findings.filter(({ severity }) => severity !== "error")),
  ];
}
