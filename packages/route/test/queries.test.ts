import { expect, it } from "vitest";
import { parseQueries } from "../src/index.js";

const FILE = '[\n{"query": "marée", "skill": null, "should_trigger": false, "note": "mine"}\n]\n';

it.each([FILE, `\uFEFF${FILE.replaceAll("\n", "\r\n")}`])("reads %j as text and as bytes", (file) => {
  const queries = [{ query: "marée", shouldTrigger: false }];
  expect(parseQueries(file)).toEqual(queries);
  expect(parseQueries(new TextEncoder().encode(file))).toEqual(queries);
});

it.each([
  [Uint8Array.of(0xff, 0xfe, 0x5b, 0), "is not UTF-8"],
  [Uint8Array.of(0x5b, 0, 0x5d, 0), "as UTF-16 does"],
  ["\n", "is empty"],
  ["[]", "holds no queries"],
  ['[{"query": "a"},]', "is not valid JSON"],
  ['{"query": "a"}', "must hold a list"],
  ['[{"query": "a"}, "b"]', 'query 2: it must be an object with a "query"'],
  ['[{"query": " "}]', '"query" is empty'],
  ['[{"query": "a", "should_trigger": "no"}]', "must be true or false"],
  ['[{"query": "a", "shouldTrigger": true}]', 'Did you mean "should_trigger"?'],
])("names what is wrong with %j", (content, message) => {
  expect(() => parseQueries(content)).toThrow(message);
});
