import { mkdirSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { SkillcheckError } from "@skillcheck/core";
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
  try {
    mkdirSync(dirname(out), { recursive: true });
    writeFileSync(out, report);
  } catch (error) {
    throw new SkillcheckError(`Cannot write ${out}: ${causeOf(error)}.`);
  }
}
