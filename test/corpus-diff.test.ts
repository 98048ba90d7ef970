import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { filesOf } from "@skillcheck/testing";
import { expect, test } from "vitest";
import { findingChanges, verdictChanges } from "../scripts/corpus-diff/compare.js";
import { ROOT } from "../scripts/workspace.js";
import { project } from "./support/project.js";

const finding = (line, more = {}) => ({
  rule: "a/b",
  file: "x/SKILL.md",
  severity: "warning",
  message: "Wrong.",
  fingerprint: "1",
  line,
  column: 1,
  endLine: line,
  endColumn: 5,
  ...more,
});
const report = (findings, more = {}) => ({ findings: [], skills: [{ path: "x", findings, ...more }] });

test.each([
  [[finding(5)], []],
  [[finding(5, { severity: "error" })], ["5 severity"]],
  [[finding(5, { message: "Amiss." })], ["5 reworded"]],
  [[finding(40)], ["40 moved"]],
  [[finding(6, { fingerprint: "2" })], ["6 moved,fingerprint"]],
  [[finding(40, { fingerprint: "2" })], ["40 gained", "5 lost"]],
  [[finding(5, { column: 20, endColumn: 25, message: "Amiss.", fingerprint: "2" })], ["5 gained", "5 lost"]],
  [[finding(5, { rule: "a/c" })], ["5 lost", "5 gained"]],
  [[finding(4), finding(5)], ["4 gained"]],
])("pairs a finding on line 5 with %j", (after, expected) => {
  const changes = findingChanges(report([finding(5)]), report(after));
  expect(changes.map(({ finding, kinds }) => `${finding.line} ${kinds.join()}`)).toEqual(expected);
});

test("tells the verdicts that changed, and a skill that is gone", () => {
  const verdicts = (decision, status) => ({
    security: { decision, complete: true },
    hosts: { codex: { status }, opencode: { status: "loads" } },
  });
  const told = (before, after) =>
    verdictChanges(before, after).map(({ subject, before, after }) => `${subject} ${before.value} ${after.value}`);
  const before = report([], verdicts("allow", "loads"));
  expect(told(before, report([], verdicts("block", "dropped")))).toEqual([
    "security allow block",
    "hosts.codex loads dropped",
  ]);
  expect(told(before, { findings: [], skills: [] })).toEqual(["skills checked not found"]);
});

test("compares a checkout with a saved report", () => {
  const { root, run } = project(filesOf({ more: "See [the notes](gone.md)." }));
  run(["--pack", "security", "--format", "json:old.json"]);
  const diff = (...args) =>
    spawnSync("npm", ["run", "-s", "corpus-diff", "--", join(root, "old.json"), ...args], {
      cwd: ROOT,
      encoding: "utf8",
    });
  const saved = join(root, "new.json");
  expect(diff(ROOT, root, "--save", saved, "--", "--pack", "spec,security").stdout).toMatch(
    /## spec\/reference-missing: gained \(1\)\n.*SKILL.md:\d+:\d+ error/,
  );
  expect(diff(saved, "--rule", "security/").stdout).toBe("No changes.\n");
  expect(diff(ROOT, root, "--", "--pack", "nope")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("nope"),
  });
});
