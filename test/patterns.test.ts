import { check, memoryTree, Passage } from "@skillcheck/core";
import { fastParser } from "@skillcheck/node";
import { catalog } from "@skillcheck/recommended";
import { filesOf } from "@skillcheck/testing";
import fc from "fast-check";
import { describe, expect, test, vi } from "vitest";
import { withoutPrefilter } from "../packages/analysis/src/patterns/prefilter.js";
import { ALL_TABLES } from "../packages/analysis/src/patterns/table.js";

// Test files share modules, so the list would also hold the tables that earlier tests made up.
vi.hoisted(() => vi.resetModules());

const RUNS = { seed: Number(process.env.SKILLCHECK_SEED ?? 1), numRuns: Number(process.env.SKILLCHECK_RUNS ?? 150) };
const passageOf = (text) => new Passage(text, { file: "notes.md", start: 0, end: text.length });
const examplesOf = (table) => table.entries.flatMap(([, { example }]) => example);

describe("every alternative of every table", () => {
  for (const table of ALL_TABLES) {
    for (const [name, { pattern, example }] of table.entries) {
      test(`${name} matches its examples`, () => {
        expect([example].flat()).not.toEqual([]);
        for (const text of [example].flat()) {
          expect(text).toMatch(new RegExp(pattern));
          expect(table.test(text), text).toBe(true);
        }
      });
    }
  }
});

/** Some of the texts, cut, run together, wrapped and put into other cases. */
function mixturesOf(texts) {
  const piece = fc
    .tuple(
      fc.constantFrom(...texts),
      fc.constantFrom(
        (text) => text,
        (text) => text.toUpperCase(),
        (text) => text.toLowerCase(),
        (text) => text.replaceAll(" ", "\n"),
        (text) => text.replaceAll(" ", "  "),
        (text) => text.slice(1),
        (text) => text.slice(0, text.length / 2),
        (text) => text.slice(text.length / 2),
      ),
      fc.constantFrom("", " ", ". ", "\n", "\n\n", "_", "é", "`"),
    )
    .map(([text, change, joint]) => change(text) + joint);
  return fc.array(piece, { minLength: 1, maxLength: 6 }).map((pieces) => pieces.join(""));
}

describe("the prefilter changes nothing", () => {
  const config = { packs: catalog.packs, score: true };
  function expectSameResult(sketch) {
    const run = () => check(memoryTree(filesOf(sketch)), config, { parser: fastParser() }).skills;
    expect(run()).toEqual(withoutPrefilter(run));
  }

  test("in what a table finds, and it has an offset at every match", () => {
    for (const table of ALL_TABLES) {
      const property = fc.property(mixturesOf(examplesOf(table)), (text) => {
        const passage = passageOf(text);
        const found = () => table.findAll(passage).map(({ name, at }) => ({ name, ...at }));
        const all = withoutPrefilter(found);
        expect(found()).toEqual(all);
        const offsets = table.offsetsIn(passage);
        for (const { start, end } of all) {
          const wordStart = text.slice(0, start).search(/\S*$/);
          expect(offsets.some((at) => wordStart <= at && at <= end)).toBe(true);
        }
      });
      fc.assert(property, RUNS);
    }
  });

  test("in the results for the rules' examples", () => {
    const rules = catalog.packs.flatMap((pack) => pack.rules);
    for (const { examples } of rules)
      [...(examples?.valid ?? []), ...(examples?.invalid ?? [])].forEach(expectSameResult);
  });

  test("in the results for skills made of the tables' examples", () => {
    const text = mixturesOf(["Print the tide table.", ...ALL_TABLES.flatMap(examplesOf)]);
    const property = fc.property(text, text, text, fc.constantFrom("py", "sh", "js"), (said, more, code, extension) =>
      expectSameResult({ description: JSON.stringify(said), more, files: { [`scripts/run.${extension}`]: code } }),
    );
    fc.assert(property, RUNS);
  });
});
