import type { Command } from "@skillcheck/analysis";
import { NOTHING, type Value } from "../value.js";

/** Knows which function a `local` variable belongs to, so that the next function's variable of that name starts afresh. */
export class Locals {
  readonly #variables: Map<string, Value>;
  readonly #declared = new Map<string, { readonly owner: string; readonly outer: Value }>();
  readonly #callers: (string | undefined)[] = [];

  constructor(variables: Map<string, Value>) {
    this.#variables = variables;
  }

  /** A function's variables last while it calls another. */
  calledBy({ inFunction }: Command, call: () => Value): Value {
    this.#callers.push(inFunction);
    const output = call();
    this.#callers.pop();
    return output;
  }

  /** To be told before a command sets a variable. */
  beforeSetting(variable: string, { name, inFunction }: Command): void {
    const earlier = this.#declared.get(variable);
    if (earlier && (earlier.owner === inFunction || this.#callers.includes(earlier.owner))) return;
    if (name !== "local" || inFunction === undefined) {
      this.#declared.delete(variable);
      return;
    }
    const outer = earlier?.outer ?? this.#variables.get(variable) ?? NOTHING;
    this.#declared.set(variable, { owner: inFunction, outer });
    if (earlier) this.#variables.set(variable, outer);
  }
}
