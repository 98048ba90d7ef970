import { check, memoryTree } from "@skillcheck/core";
import { filesOf } from "@skillcheck/testing";
import { expect, test } from "vitest";
import { claudeCode } from "../src/index.js";

const isChecked = (path, repository = {}) =>
  check(memoryTree(filesOf({ path, repository, more: "A chart costs $4.50." })), { packs: [claudeCode] }).skills[0]
    .findings.length > 0;

const IN_PLUGIN = "for-codex/skills/tide-table/SKILL.md";
const FOR_CODEX = { "for-codex/.codex-plugin/plugin.json": '{ "name": "sea" }' };
const listing = (source) => ({
  ".claude-plugin/marketplace.json": JSON.stringify({ plugins: [{ name: "sea", source }] }),
});

test("one host's own folder is skipped, and the shared one is not", () => {
  expect(isChecked(".agent/skills/tide-table/SKILL.md")).toBe(false);
  expect(isChecked(".agents/skills/tide-table/SKILL.md")).toBe(true);
});

test("another host's plugin is skipped only where Claude Code's marketplace leaves it out", () => {
  expect(isChecked(IN_PLUGIN, { ...FOR_CODEX, ...listing("./sea") })).toBe(false);
  expect(isChecked(IN_PLUGIN, { ...FOR_CODEX, ...listing("./for-codex") })).toBe(true);
  expect(isChecked(IN_PLUGIN, FOR_CODEX)).toBe(true);
});

test("a prompt file of Copilot's is skipped, and a command beside it is not", () => {
  const plugin = { "sea/.claude-plugin/plugin.json": '{ "name": "sea" }' };
  expect(isChecked("sea/commands/tides.prompt.md", plugin)).toBe(false);
  expect(isChecked("sea/commands/tides.md", plugin)).toBe(true);
});
