import { visibleJson, type RunResult } from "@skillcheck/core";

/** Raised only by a change that would break a reader. New keys are no such change. */
const JSON_REPORT_VERSION = 1;
const SKILLS_IN_A_PART = 50;

export interface JsonReport extends Omit<RunResult, "rules"> {
  readonly version: typeof JSON_REPORT_VERSION;
}

/** The report that `report.schema.json` describes. */
export function jsonReport(result: RunResult): string {
  return [...jsonReportInParts(result)].join("");
}

/** The same text in parts. That of ten thousand skills would take more memory as one string than their check does. */
export function* jsonReportInParts({ rules: _rules, ...result }: RunResult): Generator<string, void, void> {
  const report: JsonReport = { version: JSON_REPORT_VERSION, ...result };
  const { skills } = report;
  if (skills.length <= SKILLS_IN_A_PART) return yield visibleJson(report);

  const [opening = "", closing = ""] = visibleJson({ ...report, skills: [null] }).split(/^ {4}null$/m);
  for (let start = 0; start < skills.length; start += SKILLS_IN_A_PART) {
    // In the same place as in the report, they have the same indentation.
    const lines = visibleJson({ skills: skills.slice(start, start + SKILLS_IN_A_PART) });
    yield (start === 0 ? opening : ",\n") + lines.slice(lines.indexOf("[\n") + 2, lines.lastIndexOf("\n  ]"));
  }
  yield closing;
}
