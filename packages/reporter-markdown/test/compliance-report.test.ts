import { check, definePack, defineQuestion, defineRule, memoryTree } from "@skillcheck/core";
import { spec } from "@skillcheck/pack-spec";
import { filesOf } from "@skillcheck/testing";
import { expect, test } from "vitest";
import { complianceCriteria, complianceReport } from "../src/index.js";
import { read } from "./read-markdown.js";

const quiet = (name, covers) =>
  defineRule({ name, severity: "warning", summary: "-", covers, messages: {}, check() {} });
const acme = definePack({
  name: "acme",
  rules: [
    quiet("long-body", ["R5.1"]),
    quiet("dependencies", ["R7.3"]),
    defineQuestion({
      name: "errors",
      severity: "suggestion",
      summary: "-",
      covers: ["R7.1"],
      question: "Are errors handled?",
      passages: ({ skill }) => skill.files.filter(({ extension }) => extension === "py").map(({ at }) => at),
    }),
  ],
});

function reportOn(sketch, config = {}) {
  const page = read(complianceReport(check(memoryTree(filesOf(sketch)), { packs: [spec, acme], ...config })));
  const rows = Object.fromEntries(page.tables[0].slice(1).map(([id, status, detail]) => [id, `${status} ${detail}`]));
  return { ...page, rows };
}

test("a clean skill has a row for every criterion, with what was measured", () => {
  const { rows, text, headings } = reportOn({});
  expect(Object.keys(rows)).toEqual(complianceCriteria.map(({ id }) => id));
  expect(rows["R1.2"]).toMatch(/^PASS .*it has 10\./);
  expect(rows["R5.1"]).toMatch(/^PASS .*it has 6 lines/);
  expect(text).toContain("Verdict: COMPLIANT");
  expect(headings.slice(1)).toEqual(["Summary", "Findings", "Required fixes", "Recommended improvements"]);
});

test("a finding fails only the criteria that it names, and is listed with its remedy", () => {
  const { rows, text } = reportOn({ name: "tide--table", fields: "colour: blue" });
  expect(rows["R1.3"]).toMatch(/^PASS/);
  expect(rows["R1.5"]).toMatch(/^FAIL .*SKILL\.md:2/);
  expect(rows["R3.5"]).toMatch(/^WARN .*colour/);
  expect(text).toContain("FAIL: 1 | WARN: 1");
  expect(text).toMatch(/NON-COMPLIANT.*Required fixes\nR1\.5 — .*Recommended improvements\nR3\.5 — /s);
});

test("an error without an R-number is an extra row, and decides the verdict", () => {
  const { rows, text } = reportOn({ more: "See [the notes](notes.md)." });
  expect(rows["spec/reference-missing"]).toMatch(/^FAIL .*notes\.md/);
  expect(text).toContain("Verdict: NON-COMPLIANT");
});

test.each([
  ["R6.2", "no active pack", {}],
  ["R1.7", "spec/name-reserved-word is off", {}, { rules: { "spec/name-reserved-word": "off" } }],
  ["R1.2", "the frontmatter cannot be read", { content: "---\nname: tide-table\n" }],
  ["R2.2", "description is invalid YAML", { description: "Tides: high and low" }],
  ["R1.3", "no name field", { content: "---\ndescription: Prints tides.\n---\nBody\n" }],
  ["R2.3", "no usable description", { description: '""' }],
  ["R3.1", "no license field", { fields: "compatibility: Needs a clock." }],
  ["R3.5", "no optional fields", {}],
  ["R7.1", "no scripts", {}],
  ["R7.3", "no scripts", {}],
  ["R1.2", "does not apply to a command", { path: ".claude/commands/tide.md" }],
])("%s is skipped, not passed: %s", (id, reason, sketch, config = {}) => {
  expect(reportOn(sketch, config).rows[id]).toMatch(new RegExp(`^SKIP .*${reason}`));
});

test("a suppressed finding is no pass, and the verdict says that it leaves it out", () => {
  const { rows, text } = reportOn({ fields: "# skillcheck-disable-next-line spec/unknown-field\ncolour: blue" });
  expect(rows["R3.5"]).toMatch(/^SKIP .*SKILL\.md:5.*sets aside/);
  expect(text).toMatch(/leaves out .*1 criterion whose findings are set aside/);
});

test("optional content is judged once it is there, and an open question is no pass", () => {
  const { rows, text } = reportOn({ fields: "license: MIT", files: { "scripts/tide.py": "print(1)\n" } });
  expect([rows["R3.1"], rows["R3.5"], rows["R7.3"]]).toEqual(Array(3).fill(expect.stringMatching(/^PASS/)));
  expect(rows["R7.1"]).toBe("REVIEW Are errors handled? (skills/tide-table/scripts/tide.py:1)");
  expect(text).toMatch(/leaves out \d+ criteria not checked and 1 criterion open for review/);
});

test("several skills are led by a table of their verdicts", () => {
  const result = check(memoryTree(filesOf({}, { name: "Moon" })), { packs: [spec] });
  const [overview, ...own] = read(complianceReport(result)).tables;
  expect(overview.slice(1).map((row) => row.slice(0, 2))).toEqual([
    ["skills/Moon", "NON-COMPLIANT"],
    ["skills/tide-table", "COMPLIANT"],
  ]);
  expect(own).toHaveLength(2);
});
