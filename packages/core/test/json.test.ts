import { expect, test } from "vitest";
import { dataOf, fieldOf, Passage, readJson } from "../src/index.js";

const read = (text) => readJson(new Passage(text, { file: "a.json", start: 0, end: text.length }));

test("gives what JSON.parse gives", () => {
  const text = '{ "a": [1, true, null, { "b": "\\u00e9\\n" }], "c": 1, "c": 2 }';
  expect(read(text).problems).toEqual([]);
  expect(dataOf(read(text).value)).toEqual(JSON.parse(text));
});

test("a part of a string knows its place behind escapes", () => {
  const text = '{ "run": "\\"\\u00e9\\" stop.sh now" }';
  const { at } = fieldOf(read(text).value, "run").passage.find("stop.sh");
  expect(text.slice(at.start, at.end)).toBe("stop.sh");
});

test.each([
  ['{ "a": [1,], // b\n "c": 2, }', ["trailing-comma", "comment", "trailing-comma"]],
  ['{ "a": 1 "b": 2 "c": 3 }', ["syntax"]],
  ['{ "a": 1,\n', ["cut-short"]],
  [" \n", ["empty"]],
  ["[".repeat(100_000), ["too-deep"]],
])("names the faults of text %#", (text, causes) => {
  expect(read(text).problems.map(({ cause }) => cause)).toEqual(causes);
});
