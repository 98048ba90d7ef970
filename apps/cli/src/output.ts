import { closeSync, mkdirSync, openSync, statSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { maskFor, visibleLine } from "@skillcheck/core";
import { tryTo, writeAtomically } from "@skillcheck/node";
import { builtInPacks } from "@skillcheck/recommended";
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

/** Writes a report to stdout, or to the file `out`, which is replaced whole or not at all. */
export function emit(report: Report, out?: string): void {
  if (out !== undefined) return write(out, () => (isStream(out) ? addTo(out, report) : writeAtomically(out, report)));
  for (const part of partsOf(report)) process.stdout.write(part);
}

/** Adds a report to the end of a file. */
export function append(report: Report, file: string): void {
  write(file, () => addTo(file, report));
}

/** Says one line on stderr. It may name a file, and a name may hold a secret. */
export function tell(message: string): void {
  process.stderr.write(`skillcheck: ${visibleLine(maskFor(builtInPacks)(message))}\n`);
}

/** A pipe or a device. `/dev/stdout` is one even where it leads to a file, which the shell holds open. */
function isStream(out: string): boolean {
  return (
    /^\/(?:dev\/(?:std\w+|fd\/\d+)|proc\/\w+\/fd\/\d+)$/.test(out) ||
    statSync(out, { throwIfNoEntry: false })?.isFile() === false
  );
}

function addTo(file: string, report: Report): void {
  const descriptor = openSync(file, "a");
  try {
    for (const part of partsOf(report)) writeFileSync(descriptor, part);
  } finally {
    closeSync(descriptor);
  }
}

function write(out: string, act: () => unknown): void {
  tryTo(`write ${out}`, () => {
    mkdirSync(dirname(out), { recursive: true });
    act();
  });
}
