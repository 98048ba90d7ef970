import { listed, plural, SEVERITIES, visible, type RunResult } from "@skillcheck/core";
import { activeEntriesOf, marksText, type Entry } from "./entries.js";
import { gravestFirst } from "./gravity.js";
import type { CiReportOptions } from "./options.js";
import { detailsOf, outcomeOf } from "./wording.js";

const COMMANDS = { error: "error", warning: "warning", suggestion: "notice" } as const;
/** Of each severity, in one step. GitHub leaves the rest in the log. */
const MOST_SHOWN = 10;

const escapeMessage = (text: string): string => visible(text).replace(/[%\n]/g, encodeURIComponent);
const escapeProperty = (text: string): string => escapeMessage(text).replace(/[:,]/g, encodeURIComponent);

/** Workflow commands, one a line, which GitHub Actions shows beside the lines of a pull request. */
export function githubAnnotations(result: RunResult, options: CiReportOptions): string {
  const entries = gravestFirst(activeEntriesOf(result, options));
  const lastLine = `${outcomeOf(result.summary)} ${notShown(entries)}`.trim();
  return `${[...entries.map(commandOf), lastLine].join("\n")}\n`;
}

function notShown(entries: readonly Entry[]): string {
  const excess = SEVERITIES.map((severity) => ({
    severity,
    count: entries.filter(({ finding }) => finding.severity === severity).length - MOST_SHOWN,
  })).filter(({ count }) => count > 0);
  if (excess.length === 0) return "";
  const counts = listed(excess.map(({ count, severity }) => plural(count, severity)));
  const verb = excess.length === 1 && excess[0]?.count === 1 ? "is" : "are";
  return `GitHub annotates ${MOST_SHOWN} of each severity, so ${counts} ${verb} not shown. This log has them all.`;
}

function commandOf(entry: Entry): string {
  const { rule, severity, line, column, endLine, endColumn } = entry.finding;
  // GitHub takes columns only within one line.
  const columns = line === endLine && marksText(entry.finding) && { col: column, endColumn };
  const properties = Object.entries({ file: entry.path, line, endLine, ...columns, title: rule })
    .map(([key, value]) => `${key}=${escapeProperty(String(value))}`)
    .join(",");
  // The job's log shows only the message, so the message includes the file and line.
  return `::${COMMANDS[severity]} ${properties}::${escapeMessage(detailsOf(entry))}`;
}
