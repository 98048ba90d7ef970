import fc from "fast-check";
import { expect, test } from "vitest";
import { Passage } from "../src/index.js";
import { readPlainFields } from "../src/model/plain-yaml.js";
import { readAnyYaml, readYaml } from "../src/model/yaml-values.js";

const piece = fc.oneof(
  { weight: 3, arbitrary: fc.constantFrom("tide", "Ebb", " ", "a") },
  fc.constantFrom(
    ...":#'\"\\\t,[]{}&*!|>%@`-?~é🌊\u00a0\u0085\u2028\ufeff\u0007",
    ": ",
    " #",
    "true",
    "NULL",
    "1.10",
    "no",
    "---",
  ),
);
const text = fc.string({ unit: piece, maxLength: 5 });
const line = fc
  .tuple(fc.constantFrom("name", "when_to_use", "Null", "a-b"), fc.constantFrom("", "", '"', "'"), text)
  .map(([key, mark, value]) => `${key}: ${mark}${value}${mark}`);

test("the short way of reading plain fields gives what the YAML parser gives", () => {
  let taken = 0;
  fc.assert(
    fc.property(
      fc.array(fc.oneof({ weight: 9, arbitrary: line }, fc.constant("")), { minLength: 1, maxLength: 2 }),
      (lines) => {
        const yaml = `${lines.join("\n")}\n`;
        const source = new Passage(yaml, { file: "SKILL.md", start: 4, end: 4 + yaml.length });
        if (readPlainFields(source)) taken++;
        expect(readYaml(source)).toEqual(readAnyYaml(source));
      },
    ),
    { seed: 1, numRuns: 4000 },
  );
  expect(taken).toBeGreaterThan(400);
});
