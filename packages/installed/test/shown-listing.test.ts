import { discover, memoryTree } from "@skillcheck/core";
import { expect, test } from "vitest";
import { shownListingOf } from "../src/index.js";

const skill = (name, fields, start = "") => ({
  [`skills/${name}/SKILL.md`]: `${start}---\nname: ${name}\n${fields}\n---\n`,
});
const SKILLS = {
  ...skill("knots", "description: Ties ropes.", "\uFEFF"),
  ...skill("scuttle", "description: Sinks.\ndisable-model-invocation: true"),
  ...skill("tides", "description: Predicts tides.\nwhen_to_use: At sea."),
};
const shown = (host, options = {}, files = SKILLS) => shownListingOf(discover(memoryTree(files)), host, options);

test.each([
  ["claude-code", ["- knots: Ties ropes.", "- tides: Predicts tides. - At sea."], ["scuttle"]],
  ["codex", ["- scuttle: (file: r0/scuttle/SKILL.md)", "- tides: (file: r0/tides/SKILL.md)"], ["knots"]],
  ["copilot-cli", ["- knots: Ties ropes.", "- tides: Predicts tides."], ["scuttle"]],
])("%s lists what it loads, as it words it", (host, lines, left) => {
  const { entries, leftOut } = shown(host);
  expect([entries.map(({ text }) => text), leftOut.map(({ name }) => name)]).toEqual([lines, left]);
});

test("a budget costs descriptions on one host, and whole entries on another", () => {
  expect(shown("claude-code", { budget: 1 }).entries.map(({ text }) => text)).toEqual(["- knots", "- tides"]);
  expect(shown("codex", { budget: 40 }).leftOut).toMatchObject([{}, { reason: expect.stringContaining("no room") }]);
  expect(() => shown("opencode", { budget: 40 })).toThrow("not known to cut");
  expect(() => shown("claude-upload")).toThrow("Choose claude-code");
});

test("a secret is masked before the entry is cut through it", () => {
  const files = skill("tides", `description: ${"a".repeat(1530)} hunter2hunter2`);
  const [entry] = shown(
    "claude-code",
    { mask: (text) => text.replace("hunter2hunter2", "*".repeat(14)) },
    files,
  ).entries;
  expect(entry.text).toMatch(/a \*{4}…$/);
});
