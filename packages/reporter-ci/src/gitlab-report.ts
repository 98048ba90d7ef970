import { visibleJson, type RunResult } from "@skillcheck/core";
import { activeEntriesOf, digest } from "./entries.js";
import type { CiReportOptions } from "./options.js";
import { adviceOf, setAside } from "./wording.js";

const SEVERITIES = { error: "major", warning: "minor", suggestion: "info" } as const;
const NOT_COUNTED = "skillcheck/not-counted";

/** A GitLab code quality report. */
export function gitlabReport(result: RunResult, options: CiReportOptions): string {
  const issues = activeEntriesOf(result, options).map(({ finding, path, id }) => ({
    check_name: finding.rule,
    description: adviceOf(finding),
    severity: SEVERITIES[finding.severity],
    fingerprint: id,
    location: { path, lines: { begin: finding.line, end: finding.endLine } },
  }));
  // The format is a bare list, so the counts are an entry. Its fixed fingerprint keeps it from showing as new each time.
  const counts = {
    check_name: NOT_COUNTED,
    description: setAside(result.summary),
    severity: "info",
    fingerprint: digest(NOT_COUNTED),
    location: { path: ".", lines: { begin: 1, end: 1 } },
  };
  return visibleJson(counts.description ? [...issues, counts] : issues);
}
