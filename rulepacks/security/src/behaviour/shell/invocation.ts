import type { Command } from "@skillcheck/analysis";
import type { Place } from "@skillcheck/core";
import type { Deed } from "../effect.js";
import type { Value } from "../value.js";

/** A command with its variables filled in. */
export interface Invocation {
  readonly command: Command;
  readonly name: string;
  readonly args: readonly Value[];
  /** What it reads from a pipe or a redirect. */
  readonly input: Value;
  /** From the program's name to the end of the command. */
  readonly at: Place;
  /** Up to and with one argument, as written. */
  readonly through: (arg: Value | undefined) => Place;
  readonly record: (deed: Deed, at?: Place) => void;
}

/** Records what a family of programs does, and gives its output. Nothing leaves it to the general case. */
export interface Program {
  readonly names: RegExp;
  readonly run: (invocation: Invocation) => Value | undefined;
}
