import { check, memoryTree } from "@skillcheck/core";
import { spec } from "@skillcheck/pack-spec";
import { filesOf } from "@skillcheck/testing";
import { expect, test } from "vitest";
import { terminalReport } from "../src/index.js";

const report = (sketch, options = {}) => terminalReport(check(memoryTree(filesOf(sketch)), { packs: [spec] }), options);

test("a finding shows its place, its source line and its help", () => {
  expect(report({ name: "claude-tides" }))
    .toBe(`error[spec/name-reserved-word]: The name holds "claude", which Anthropic's upload rules reserve.
 --> skills/claude-tides/SKILL.md:2:7
  |
2 | name: claude-tides
  |       ^^^^^^
  = help: Name the skill for what it does, or switch this rule off if it is never uploaded.

Checked 1 skill: 1 error.
`);
});

test("the marker stands under its place after wide characters", () => {
  expect(report({ description: "潮汐 <b>" })).toContain("3 | description: 潮汐 <b>\n  |                   ^^^\n");
});

test("a long line is cut around the place", () => {
  const [source, marker] = report({ description: `${"tide ".repeat(100)}<b> ${"ebb ".repeat(50)}` }, { width: 80 })
    .split("\n")
    .slice(3);
  expect(source).toHaveLength(80);
  expect(source.indexOf("<b>")).toBe(marker.indexOf("^^^"));
});

test("repeats are folded unless asked for", () => {
  const sketch = { more: Array.from({ length: 7 }, (_, index) => `[a](${index}.md)`).join("\n") };
  expect(report(sketch).match(/= also/g)).toHaveLength(5);
  expect(report(sketch)).toContain("2 more places");
  expect(report(sketch, { unfold: true }).match(/= help/g)).toHaveLength(7);
});

test("a skill's control characters never reach the terminal", () => {
  const text = report({ path: "skills/a\u001b[2J\nb/SKILL.md", description: "<b> \u001b]0;x\u0007 \u009b \u202e" });
  expect(text).not.toMatch(/[\u001b\u0007\u009b\u202e]/);
  expect(text).toContain("skills/a\\u{1b}[2J\\u{a}b/SKILL.md");
});

test("quiet hides warnings and still counts them", () => {
  expect(report({ fields: "colour: blue" }, { quiet: true })).toBe("Checked 1 skill: 1 warning.\n");
});
