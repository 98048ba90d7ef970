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

/**
 * Yields the same text as `jsonReport` in parts. For ten thousand skills, one string would take more memory than the
 * check itself.
 */
export function* jsonReportInParts({ rules: _rules, ...result }: RunResult): Generator<string, void, void> {
  const report: JsonReport = { version: JSON_REPORT_VERSION, ...result };
  const { skills } = report;
  if (skills.length <= SKILLS_IN_A_PART) return yield visibleJson(report);

  const [opening = "", closing = ""] = visibleJson({ ...report, skills: [null] }).split(/^ {4}null$/m);
  for (let start = 0; start < skills.length; start += SKILLS_IN_A_PART) {
    // Wrapped in `{ skills }` so that they get the same indentation as in the whole report.
    const lines = visibleJson({ skills: skills.slice(start, start + SKILLS_IN_A_PART) });
    yield (start === 0 ? opening : ",\n") + lines.slice(lines.indexOf("[\n") + 2, lines.lastIndexOf("\n  ]"));
  }
  yield closing;
}
