import { allFindings, type RunResult } from "@skillcheck/core";
import { markdownReport } from "@skillcheck/reporter-markdown";
import type { CiReportOptions } from "./options.js";
import { outcomeOf, setAside } from "./wording.js";

/** GitHub drops a summary of over 1 MiB whole. The difference is room for the closing lines. */
const MAX_BYTES = 1_000_000;
const CUT_SHORT =
  "**The rest is left out**, since GitHub shows no more than 1 MiB. The other formats hold every finding.";

/** Markdown for the file that `GITHUB_STEP_SUMMARY` names. */
export function githubSummary(result: RunResult, options: CiReportOptions): string {
  if (result.skills.length === 0 && allFindings(result).length === 0) {
    return `# skillcheck\n\n${outcomeOf(result.summary)}\n`;
  }
  // The counts of suppressed and baselined findings are appended after truncation, so they are never cut off.
  const { suppressed: _suppressed, baselined: _baselined, ...summary } = result.summary;
  const report = markdownReport(fromRepositoryRoot({ ...result, summary }, options));
  return `${[...withinLimit(report.trimEnd()), setAside(result.summary)].filter(Boolean).join("\n\n")}\n`;
}

function fromRepositoryRoot(result: RunResult, { repositoryPath }: CiReportOptions): RunResult {
  const moved = <Item extends { readonly file: string }>(item: Item): Item => ({
    ...item,
    file: repositoryPath(item.file) || ".",
  });
  const skills = result.skills.map((skill) => ({
    ...moved(skill),
    path: repositoryPath(skill.path) || ".",
    findings: skill.findings.map(moved),
    questions: skill.questions.map((question) => ({ ...question, passages: question.passages.map(moved) })),
  }));
  return { ...result, skills, findings: result.findings.map(moved) };
}

/** Truncates the report if it is too long. The worst findings come first, so the end is what gets cut. */
function withinLimit(report: string): string[] {
  const { read } = new TextEncoder().encodeInto(report, new Uint8Array(MAX_BYTES));
  if (read === report.length) return [report];
  const kept = report.slice(0, report.lastIndexOf("\n\n", read));
  const isInFold = kept.lastIndexOf("\n<details>") > kept.lastIndexOf("\n</details>");
  return [kept, isInFold ? "</details>" : "", CUT_SHORT];
}
