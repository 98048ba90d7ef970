import type { PatternTable, Script } from "@skillcheck/analysis";
import type { Passage } from "@skillcheck/core";
import { MOST_MATCHES } from "./statements.js";

/** What a rule looks for in one language. */
export interface Callees {
  /** Each pattern ends where the callee does, before its bracket. */
  readonly names: PatternTable;
  /** Text without which no import can give one of them another name. */
  readonly modules?: RegExp;
}

/**
 * The callees of a script's calls to some functions. The syntax tree adds those that an import renames, and drops
 * definitions and the script's own functions. Without a tree, the text decides.
 */
export function calleesIn(script: Script, { names, modules }: Callees): Passage[] {
  const { code, source } = script.scan;
  const written = names.findAll(code).slice(0, MOST_MATCHES);
  const tree = written.length > 0 || modules?.test(source.text) ? script.syntax : undefined;
  if (!tree) return written;
  const byEnd = new Map(written.map((match) => [match.at.end, match]));
  const callees = tree.calls.flatMap(({ callee, name }): Passage | [] => {
    if (callee.kind === "name" && name === "") return [];
    return byEnd.get(callee.at.end) ?? (modules?.test(name) && names.test(`${name}(`) ? source.within(callee) : []);
  });
  return callees.slice(0, MOST_MATCHES);
}
