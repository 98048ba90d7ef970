import { visibleJson, type RunResult } from "@skillcheck/core";

/** Raised only by a change that would break a reader. New keys are no such change. */
const JSON_REPORT_VERSION = 1;

export interface JsonReport extends Omit<RunResult, "rules"> {
  readonly version: typeof JSON_REPORT_VERSION;
}

/** The report that `report.schema.json` describes. */
export function jsonReport({ rules: _rules, ...result }: RunResult): string {
  return visibleJson({ version: JSON_REPORT_VERSION, ...result } satisfies JsonReport);
}
