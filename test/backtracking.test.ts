import { readFileSync } from "node:fs";
import { join } from "node:path";
import { parse } from "@babel/parser";
import "@skillcheck/recommended";
import { analyse } from "scslre";
import { globSync } from "tinyglobby";
import { expect, test } from "vitest";
import { ALL_TABLES } from "../packages/analysis/src/patterns/table.js";
import { ROOT } from "./support/project.js";

// Where two repetitions can match the same characters, an ordinary file can keep a search busy for a minute.
const backtracks = ({ source, flags }) =>
  analyse({ source, flags }, { reportTypes: { Move: false }, maxReports: 1 }).reports.length > 0;

function literalsIn(file) {
  const code = readFileSync(join(ROOT, file), "utf8");
  return parse(code, { sourceType: "module", plugins: ["typescript"], tokens: true })
    .tokens.filter(({ type }) => type.label === "regexp")
    .map(({ value, loc }) => ({ where: `${file}:${loc.start.line}`, source: value.pattern, flags: value.flags }));
}

test("the check knows repetitions that trade characters", () => {
  expect([/(?:\n +.*){1,6}$/, /(?:\n .*){1,6}$/].map(backtracks)).toEqual([true, false]);
});

test("no regular expression in the sources has them", () => {
  const literals = globSync("{apps,packages,rulepacks}/*/src/**/*.ts", { cwd: ROOT }).flatMap(literalsIn);
  expect(literals.length).toBeGreaterThan(0);
  expect(literals.filter(backtracks)).toEqual([]);
});

test("no pattern that a table puts together has them", () => {
  const entries = ALL_TABLES.flatMap((table) => table.entries);
  expect(entries.length).toBeGreaterThan(0);
  expect(entries.filter(([, { pattern }]) => backtracks(pattern)).map(([name]) => name)).toEqual([]);
});
