import { check, definePack, defineQuestion, memoryTree } from "@skillcheck/core";
import { portability } from "@skillcheck/pack-portability";
import { spec } from "@skillcheck/pack-spec";
import { filesOf } from "@skillcheck/testing";
import { expect, test } from "vitest";
import { complianceReport, markdownReport } from "../src/index.js";
import { read } from "./read-markdown.js";

const concise = defineQuestion({
  name: "concise",
  severity: "suggestion",
  summary: "-",
  covers: ["R6.1"],
  question: "Is it concise?",
  passages: ({ skill }) => [skill.at],
});
const packs = [spec, portability, definePack({ name: "acme", rules: [concise] })];
const resultOf = (...sketches) => check(memoryTree(filesOf(...sketches)), { packs });

test("a finding stands under its skill and dimension, with its place, why and fix", () => {
  const result = resultOf({ fields: "colour: blue" });
  const { headings, text } = read(markdownReport(result));
  const { why, dimension } = result.rules["spec/unknown-field"];
  expect(headings).toEqual(["skillcheck: 1 warning", "tide-table", dimension, "Hosts", "Open for review"]);
  expect(text).toContain('Warning at skills/tide-table/SKILL.md:4: "colour"');
  expect(text).toContain(`Why: ${why}\nFix: ${result.skills[0].findings[0].help}`);
  expect(text).toContain("REVIEW\nIs it concise?\nskills/tide-table/SKILL.md:1");
});

test("the table of hosts has a row for each skill, and the cause where one does not load", () => {
  const [[headings, broken, clean]] = read(markdownReport(resultOf({}, { name: "moon", content: "# Moon\n" }))).tables;
  const codex = headings.indexOf("codex");
  expect([broken[0], broken[codex], broken.at(-1)]).toEqual(["skills/moon", "dropped", expect.stringMatching(/\w/)]);
  expect([clean[0], clean[codex], clean.at(-1)]).toEqual(["skills/tide-table", "loads", ""]);
});

test("a command is not counted as loading on the hosts of skills", () => {
  const skills = Array.from({ length: 11 }, (_, index) => ({ name: `t${index}` }));
  const { text } = read(markdownReport(resultOf(...skills, { path: ".claude/commands/moor.md" })));
  expect(text).toContain("11 skills load on every host checked");
  expect(text).toContain("1 command loads on every host checked: claude-code.");
});

test("what a comment sets aside is said", () => {
  const fields = "# skillcheck-disable-next-line spec/unknown-field\ncolour: blue";
  expect(read(markdownReport(resultOf({ fields }))).text).toContain("Not shown: 1 suppressed by comments.");
});

test("of 400 skills, only those with errors stand unfolded, and each question is asked once", () => {
  const many = Array.from({ length: 399 }, (_, index) => ({
    name: `t${index}`,
    fields: index < 30 ? "colour: x" : "",
  }));
  const report = markdownReport(resultOf(...many, { name: "zodiac", content: "# Zodiac\n" }));
  const { headings, tables, text } = read(report.replace(/<details>.*?<\/details>/gs, ""));
  expect(headings.filter((heading) => /^(t\d+|zodiac)$/.test(heading))).toEqual(["zodiac"]);
  expect(tables.map((rows) => rows.length - 1)).toEqual([2, 1]);
  expect(text).toContain("399 skills load on every host");
  expect(report).toContain("<summary>30 skills with warnings at worst</summary>");
  expect(report.match(/Is it concise\?.*/g)).toEqual(["Is it concise? | 399 skills |"]);
});

test.each([markdownReport, complianceReport])(
  "hostile names, descriptions and file names stay text in %o",
  (render) => {
    const hostile = "a|b `c` <img src=x> [d](e) @octocat **f** www.g.invalid\n# h";
    const report = render(
      resultOf({
        path: `skills/${hostile}/SKILL.md`,
        name: JSON.stringify(hostile),
        description: JSON.stringify(`</details> ${hostile}`),
        fields: `${JSON.stringify(hostile)}: 1`,
        files: { [`${hostile}.md`]: "[gone](gone.md)\n" },
      }),
    );
    const { ofType, headings, tables } = read(report);
    expect(headings.filter((heading) => heading.endsWith(hostile.replace("\n", "\\u{a}")))).toHaveLength(1);
    expect(headings).not.toContain("h");
    expect(ofType("link", "image", "emphasis", "code")).toEqual([]);
    for (const { value } of ofType("html"))
      expect(value).toMatch(/^(<details>\n<summary>[^<]*<\/summary>|<\/details>)$/);
    for (const { value } of ofType("text")) expect(value).not.toContain("@octocat");
    for (const rows of tables) expect(new Set(rows.map((row) => row.length)).size).toBe(1);
  },
);
