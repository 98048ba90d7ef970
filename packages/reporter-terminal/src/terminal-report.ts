import type { Finding, RunResult } from "@skillcheck/core";
import { findingBlocks } from "./findings.js";
import type { TerminalOptions } from "./style.js";
import { summaryLine } from "./summary-line.js";

export interface CheckReportOptions extends TerminalOptions {
  /** Shows only errors. The last line still counts everything. */
  readonly quiet?: boolean;
}

export function terminalReport(result: RunResult, options: CheckReportOptions = {}): string {
  const isShown = ({ severity }: Finding): boolean => !options.quiet || severity === "error";
  const blocks = [...result.skills, result].flatMap(({ findings }) => findingBlocks(findings.filter(isShown), options));
  return `${[...blocks, summaryLine(result, options)].join("\n\n")}\n`;
}
