import { visible, type RunResult } from "@skillcheck/core";
import { activeEntriesOf, marksText, type Entry } from "./entries.js";
import type { CiReportOptions } from "./options.js";
import { detailsOf, outcomeOf } from "./wording.js";

const COMMANDS = { error: "error", warning: "warning", suggestion: "notice" } as const;

const escapeMessage = (text: string): string => visible(text).replace(/[%\n]/g, encodeURIComponent);
const escapeProperty = (text: string): string => escapeMessage(text).replace(/[:,]/g, encodeURIComponent);

/** Workflow commands, one a line, which GitHub Actions shows beside the lines of a pull request. */
export function githubAnnotations(result: RunResult, options: CiReportOptions): string {
  return `${[...activeEntriesOf(result, options).map(commandOf), outcomeOf(result.summary)].join("\n")}\n`;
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
