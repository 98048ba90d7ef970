import type { CallExpression } from "@skillcheck/analysis";
import type { Deed } from "../effect.js";
import type { CodeValue } from "./code-value.js";

/** A call of something that the skill does not define itself. */
export interface LibraryCall {
  readonly call: CallExpression;
  /** What stands before the last dot. */
  readonly receiver: CodeValue;
  readonly args: readonly CodeValue[];
  /** The argument at a position, or with a keyword. */
  readonly arg: (position: number, keyword?: string) => CodeValue;
  readonly record: (deed: Deed) => void;
}

/** A family of functions in the libraries of Python and JavaScript. */
export interface Library {
  /** Tested on the call's dotted name. A method of a value starts with its dot. */
  readonly names: RegExp;
  /** Records what the call does and gives its result. Nothing leaves it to the next entry. */
  readonly run: (call: LibraryCall) => CodeValue | undefined;
}
