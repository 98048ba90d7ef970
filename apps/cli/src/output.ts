import { closeSync, mkdirSync, openSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { SkillcheckError, visibleLine } from "@skillcheck/core";
import { causeOf } from "@skillcheck/node";
import type { TerminalOptions } from "@skillcheck/reporter-terminal";

/** A text, whole or in parts. */
export type Report = string | Iterable<string>;

export const partsOf = (report: Report): Iterable<string> => (typeof report === "string" ? [report] : report);

/** How to draw a report that goes to `out`, or else to stdout. */
export function terminalOptionsFor(out: string | undefined): TerminalOptions {
  const { NO_COLOR, FORCE_COLOR, TERM } = process.env;
  if (out !== undefined) return { color: false };
  const wantsColor = FORCE_COLOR ? FORCE_COLOR !== "0" : process.stdout.isTTY && TERM !== "dumb";
  return { color: !NO_COLOR && wantsColor, width: process.stdout.columns || undefined };
}

/** Writes a report to the file `out`, or else to stdout. */
export function emit(report: Report, out?: string): void {
  if (out !== undefined) return write(report, out, "w");
  for (const part of partsOf(report)) process.stdout.write(part);
}

/** Adds a report to the end of a file. */
export function append(report: Report, file: string): void {
  write(report, file, "a");
}

/** Says one line on stderr. */
export function tell(message: string): void {
  process.stderr.write(`skillcheck: ${visibleLine(message)}\n`);
}

function write(report: Report, out: string, flag: "w" | "a"): void {
  try {
    mkdirSync(dirname(out), { recursive: true });
    const descriptor = openSync(out, flag);
    try {
      for (const part of partsOf(report)) writeFileSync(descriptor, part);
    } finally {
      closeSync(descriptor);
    }
  } catch (error) {
    throw new SkillcheckError(`Cannot write ${out}: ${causeOf(error)}.`);
  }
}
