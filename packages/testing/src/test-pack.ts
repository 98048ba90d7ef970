import type { Pack } from "@skillcheck/core";
import { verifyExample } from "./verify-example.js";

export interface TestPackOptions {
  /** The `test` of vitest, jest or `node:test`. */
  readonly test: (title: string, run: () => void) => unknown;
  /** Other packs that are active, for the fields and settings that they declare. */
  readonly alongside?: readonly Pack[];
}

/** Registers a test for every example of every rule. A rule that lacks valid or invalid examples fails. */
export function testPack(pack: Pack, { test, alongside }: TestPackOptions): void {
  for (const rule of pack.rules) {
    const id = `${pack.name}/${rule.name}`;
    const { valid = [], invalid = [] } = rule.examples ?? {};
    if (valid.length === 0 || invalid.length === 0) {
      test(`${id} has examples`, () => {
        throw new Error(`${id} needs at least one valid and one invalid example.`);
      });
    }
    for (const [kind, examples] of [
      ["valid", valid],
      ["invalid", invalid],
    ] as const) {
      for (const example of examples) {
        test(`${id}, ${kind}: ${example.title}`, () => verifyExample({ pack, rule, alongside }, example));
      }
    }
  }
}
