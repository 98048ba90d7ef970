import { check, memoryTree } from "@skillcheck/core";
import { filesOf } from "@skillcheck/testing";
import { describe, expect, test } from "vitest";
import { claudeCode } from "../src/index.js";

const scoreOf = (sketch) => check(memoryTree(filesOf(sketch)), { packs: [claudeCode], score: true }).skills[0].score;
const pointsOf = (sketch, name) => scoreOf(sketch).criteria.find((criterion) => criterion.name === name).points;

const COMPLETE = {
  fields: 'effort: low\nallowed-tools: Read\nargument-hint: "[harbour]"',
  body: "## Purpose\n\nPrints the tides of a harbour.\n\n1. Take $ARGUMENTS.\n2. Print them.\n\n```bash\n${CLAUDE_SKILL_DIR}/scripts/tides.sh\n```",
  files: { "scripts/tides.sh": "echo 4.2" },
};

test("there is no score unless the setting asks for one", () => {
  expect(check(memoryTree(filesOf({})), { packs: [claudeCode] }).skills[0]).not.toHaveProperty("score");
});

test("a skill can earn all 16 points", () => {
  expect(scoreOf(COMPLETE)).toMatchObject({ total: 16, band: "good", fixes: [] });
});

test.each([
  ['allowed-tools: Read\nargument-hint: "[harbour]"', 13, "good"],
  ["allowed-tools: Read", 12, "needs-work"],
  ["", 10, "needs-work"],
  ["colour: blue", 9, "fix"],
])("with %j it has %i points, which is %s", (fields, total, band) => {
  expect(scoreOf({ ...COMPLETE, fields })).toMatchObject({ total, band });
});

const sections = (text) => ["When to use", "Example", "Workflow"].map((title) => `## ${title}\n\n${text}`).join("\n\n");

test.each([
  ["one word", sections("Banana.")],
  ["one word, repeated", sections("Banana banana banana banana banana.")],
  ["the same sentence", sections("A banana is a long yellow fruit.")],
  ["a word as code and as steps", "```\nbanana\n```\n\n1. Banana.\n2. Banana."],
])("%s earns no point for a purpose, an example or a workflow", (_, body) => {
  expect(pointsOf({ body }, "structure")).toBe(2);
});

test("a text without spaces has substance too", () => {
  expect(pointsOf({ body: "## Purpose\n\n显示港口每天的潮汐时间。" }, "structure")).toBe(3);
});

test("advice that would cost a host says so, but not for a command", () => {
  const costOf = (sketch) => scoreOf(sketch).fixes.find(({ criterion }) => criterion === "effort").cost;
  expect(costOf({})).toContain("upload");
  expect(costOf({ path: ".claude/commands/tides.md", content: "Print the tides.\n" })).toBeUndefined();
});

test("fixes come in order of points, and leave out a bonus that is not open to the skill", () => {
  const { total, fixes } = scoreOf({});
  expect(fixes.map(({ criterion, points }) => `${criterion} ${points}`)).toEqual([
    "effort 3",
    "allowed-tools 2",
    "structure 1",
    "structure 1",
  ]);
  expect(total).toBe(7);
});

test.each([
  ["name", 0, { name: "Tide_Table" }],
  ["name", 1, { path: ".claude/commands/tides.md", content: "Print the tides.\n" }],
  ["description", 1, { description: "Prints tide times." }],
  ["description", 3, { description: "Prints tide times.", fields: "when_to_use: The user plans a sailing." }],
  ["description", 3, { description: "Prints tide times.", fields: "disable-model-invocation: true" }],
  ["description", 0, { content: "# Tides\n\nPrint them.\n" }],
  ["allowed-tools", 1, { fields: "allowed-tools: Bash" }],
  ["effort", 1, { fields: "effort: high" }],
  ["effort", 3, { fields: "effort: max", more: "ultrathink" }],
  ["structure", 2, { more: "TODO: add the neap tides." }],
  ["bonus", 0, { fields: 'argument-hint: "[harbour]"' }],
  ["bonus", 1, { ...COMPLETE, more: "Or run .claude/skills/tide-table/scripts/tides.sh." }],
])("%s earns %i for %j", (name, points, sketch) => {
  expect(pointsOf(sketch, name)).toBe(points);
});

test.each([
  ["not UTF-8", new Uint8Array([0xff, 0xfe, 0x2d, 0])],
  ["never closed", "---\nname: tide-table\n"],
])("a skill that is %s has a score that says so", (reason, content) => {
  expect(scoreOf({ content })).toMatchObject({ total: 0, band: "fix", unreadable: expect.stringContaining(reason) });
});

describe("the inferred effort", () => {
  const LONG = "The harbour office keeps one table for each month of the year. ".repeat(100);

  test.each([
    ["low", "commits", { description: "Commits the day's log. Use once a review is over." }],
    ["low", "only Read", { fields: "allowed-tools: Read" }],
    ["low", "steps", { more: "Never spawn several sub-agents in parallel." }],
    ["low", "converts", { description: "Converts feet to metres. Not for a security audit." }],
    ["medium", "triages", { description: "Triages new reports of flooding." }],
    ["medium", "two sub-agents", { more: "Launch two sub-agents in parallel." }],
    ["medium", "recipe", { more: `${LONG} There is a trade-off. Start the SSH agent.` }],
    ["high", "redesigns", { description: "Redesigns the berth booking service." }],
    ["high", "attack surface", { more: "Map the attack surface of the lock gates." }],
    ["high", "4 review agents", { more: "Spawn 4 review agents, one after another." }],
    ["xhigh", "ultrathink", { more: "Ultrathink before you answer." }],
    ["xhigh", "per harbour", { more: "Dispatch one sub-agent per harbour, all in parallel." }],
    ["xhigh", "entire codebase", { description: "Audits the entire codebase for wrong units." }],
  ])("is %s by the signal %j", (inferred, signal, sketch) => {
    const { effort } = scoreOf(sketch);
    expect(effort.inferred).toBe(inferred);
    expect(effort.signals.join("\n")).toContain(signal);
  });
});
