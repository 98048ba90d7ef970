import { expect, test } from "vitest";
import { CASES } from "../src/inputs/index.js";
import { differences, PINNED, predict, readRecord } from "../src/matrix.js";
import { statusIn } from "../src/measure.js";

const record = readRecord();

test("skillcheck's verdicts are those that the hosts gave", () => {
  expect(differences(record, predict())).toEqual([]);
});

test("the record is of the versions that the profiles name, and of today's inputs", () => {
  expect(record.versions).toEqual(PINNED);
  expect(Object.keys(record.rows)).toEqual(CASES.map(({ title }) => title));
});

test("no two inputs share a name", () => {
  expect(new Set(CASES.map(({ name }) => name)).size).toBe(CASES.length);
});

test("a changed cell and a new input are both differences", () => {
  const versions = { codex: "1" };
  const before = { versions, rows: { a: { codex: "loads" } } };
  const after = { versions, rows: { a: { codex: "dropped" }, b: { codex: "loads" } } };
  expect(differences(before, after)).toEqual(["a, codex: loads -> dropped", "b, codex: nothing -> loads"]);
});

test.each([
  ['"Lists\n trains."', "loads"],
  ["Lists", "degraded"],
  [undefined, "dropped"],
])("a skill that is listed as %j %s", (listed, status) => {
  const listing = new Map(listed === undefined ? [] : [["trains", listed]]);
  expect(statusIn(listing, { folder: "rail/trains", meant: "Lists trains." })).toBe(status);
});
