import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { SkillcheckError, visibleLine } from "@skillcheck/core";
import { causeOf } from "@skillcheck/node";
import type { TerminalOptions } from "@skillcheck/reporter-terminal";

/** How to draw a report that goes to `out`, or else to stdout. */
export function terminalOptionsFor(out: string | undefined): TerminalOptions {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (out !== undefined) return { color: false };
  const wantsColor = FORCE_COLOR ? FORCE_COLOR !== "0" : process.stdout.isTTY && TERM !== "dumb";
  return { color: !NO_COLOR && wantsColor, width: process.stdout.columns || undefined };
}

/** Writes a report to the file `out`, or else to stdout. */
export function emit(report: string, out?: string): void {
  if (out === undefined) return void process.stdout.write(report);
  write(report, out, "w");
}

/** Adds a report to the end of a file. */
export function append(report: string, file: string): void {
  write(report, file, "a");
}

/** Says one line on stderr. */
export function tell(message: string): void {
  process.stderr.write(`skillcheck: ${visibleLine(message)}\n`);
}

function write(report: string, out: string, flag: "w" | "a"): void {
  try {
    mkdirSync(dirname(out), { recursive: true });
    writeFileSync(out, report, { flag });
  } catch (error) {
    throw new SkillcheckError(`Cannot write ${out}: ${causeOf(error)}.`);
  }
}
