import { allFindings, discover, memoryTree, planFixes, remarkParser, resolveConfig } from "@skillcheck/core";
import { filesOf, skillOf } from "@skillcheck/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { catalog } from "../packages/recommended/src/catalog.js";

const MAIN = "skills/tide-table/SKILL.md";
const config = resolveConfig({}, { catalog });

const word = fc.constantFrom(
  "tide",
  "high:",
  "a:b",
  '"quoted"',
  "it's",
  "C:\\tides",
  "50%",
  "é",
  "🌊",
  "[x]",
  "{y}",
  "*",
  "&",
  "1.10",
  "-",
);
const phrase = fc
  .array(word, { maxLength: 6 })
  .map((words) => ["Prints tide times", ...words, "for a harbour."].join(" "));
const sometimes = (...lines) => fc.constantFrom([], ...lines.map((line) => [line]));

const skills = fc.record({
  name: sometimes("name: tide-table", "name: Tide Table", "name:   tides", "name:"),
  description: phrase.map((text) => `${text} Use when the user asks when the tide turns.`),
  isWrapped: fc.boolean(),
  others: fc
    .tuple(
      sometimes("# A comment: kept"),
      sometimes("license:   MIT", "licence: MIT", "license: 2.0"),
      sometimes("compatibility: 'Needs a clock'", "compatibility: >-\n  Needs\n  a clock"),
      sometimes(
        "metadata:\n  build: 007",
        "metadata:\n    stable: true # so far\n    team: sea",
        "metadata: { rev: 1.10 }",
      ),
      sometimes("author: Ines", "version: 1.10"),
    )
    .chain((lines) => fc.shuffledSubarray(lines.flat(), { minLength: lines.flat().length })),
  path: fc.constantFrom("references/ports.md", "References/Ports.md", "references\\ports.md"),
  bom: fc.constantFrom("", "\uFEFF"),
  fence: fc.constantFrom("---", "--- "),
  lineEnd: fc.constantFrom("\n", "\r\n"),
});

const bodyWith = (path) =>
  `\n# Tides  \n\n1. Ask for the harbour.\n2. Read [the ports](${path}).\n3. List the times.\n`;

function textOf({ name, description, isWrapped, others, path, bom, fence, lineEnd }) {
  const lines = [
    fence,
    ...name,
    `description: ${isWrapped ? description.replace(" Use", "\n  Use") : description}`,
    ...others,
    "---",
  ];
  return `${bom}${lines.join("\n")}\n${bodyWith(path)}`.replaceAll("\n", lineEnd);
}

async function fixed(content, unsafe) {
  const tree = memoryTree(filesOf({ content, files: { "references/ports.md": "# Ports\n" } }));
  const plan = await planFixes(discover(tree), config, { parser: remarkParser, unsafe });
  const found = allFindings(plan.result).map(({ rule }) => rule);
  return { text: plan.files.find(({ file }) => file === MAIN)?.after ?? content, found };
}

/** Every scalar as it reads, by its key, wherever it is nested. */
const valuesOf = (fields) =>
  fields.flatMap(({ key, value, passage }) =>
    value.type === "mapping" ? valuesOf(value.fields) : [[key.replace("licence", "license"), passage?.text]],
  );
const readValues = (content) => Object.fromEntries(valuesOf(skillOf({ content }).fields));

test.each([false, true])("fixes (unsafe: %s) add no finding, settle, and change no other value", async (unsafe) => {
  const property = fc.asyncProperty(skills, async (skill) => {
    const before = textOf(skill);
    const first = await fixed(before, unsafe);
    const second = await fixed(first.text, unsafe);
    expect(second.text).toBe(first.text);
    expect(second.found.filter((rule) => !first.found.includes(rule))).toEqual([]);

    const values = readValues(before);
    const name = unsafe || !values.name ? "tide-table" : values.name;
    expect(readValues(first.text)).toEqual({ ...values, name, description: skill.description });
    expect(first.text.endsWith(bodyWith("references/ports.md").replaceAll("\n", skill.lineEnd))).toBe(true);
    expect(first.text.match(/#.*/g)).toEqual(before.match(/#.*/g));
    expect(new Set(first.text.match(/\r?\n/g))).toEqual(new Set([skill.lineEnd]));
  });
  await fc.assert(property, { seed: 6021, numRuns: 150 });
});
