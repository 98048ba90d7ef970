import { lockOverview, visibleLine, type RunResult } from "@skillcheck/core";
import { folded } from "./folded.js";
import { labelledLines } from "./labelled-lines.js";
import { styleOf, type TerminalOptions } from "./style.js";

const LABEL_WIDTH = 14;

/** What is new, changed and gone since the lock was written. */
export function lockBlock(result: RunResult, options: TerminalOptions): string[] {
  const overview = lockOverview(result);
  if (!overview) return [];
  const rows = overview.rows.flatMap(({ label, items }) =>
    labelledLines(label, folded(items, visibleLine, options), LABEL_WIDTH),
  );
  return [[styleOf(options).bold(visibleLine(overview.title)), ...rows].join("\n")];
}
