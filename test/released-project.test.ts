import { cpSync } from "node:fs";
import { join } from "node:path";
import { allFindings } from "@skillcheck/core";
import { skillText } from "@skillcheck/testing";
import { expect, test } from "vitest";
import { project, ROOT } from "./support/project.js";

// The folder was written against the first release, which made its baseline and its questions. Never update it: a
// failure here is one that users would meet.
function releasedProject() {
  const made = project();
  cpSync(join(ROOT, "test/released-project"), made.root, { recursive: true });
  return { ...made, entries: JSON.parse(made.read("skillcheck-baseline.json")).entries };
}
const ANSWERS = ["--answers", "review.json"];

test("its config and its own pack still find all that its baseline accepts", () => {
  const { json, entries } = releasedProject();
  const { report } = json(ANSWERS);
  const rules = new Set([...entries.map(({ rule }) => rule), "skillcheck/stale-baseline", "skillcheck/rule-crashed"]);
  expect(allFindings(report).filter(({ rule }) => rules.has(rule))).toEqual([]);
  expect(report.summary).toMatchObject({ skills: 3, baselined: 33, suppressed: 1 });
});

test("its answers still count", () => {
  const judgements = releasedProject()
    .json(ANSWERS)
    .report.skills.flatMap((skill) => skill.judgements);
  expect(judgements).toHaveLength(6);
  expect(judgements.filter(({ status }) => status === "fail")).toHaveLength(4);
});

test("its own pack's fix still applies", () => {
  const { run, read } = releasedProject();
  run(["--fix-unsafe", "--rule", "harbour"]);
  expect(read("skills/tide-table/SKILL.md")).toContain("The default is Leith.");
});

test("a finding that has become milder keeps the fingerprint of the first release", () => {
  const { json } = project({ "tide-table/SKILL.md": skillText({ description: "Tide tables. Not standalone." }) });
  expect(allFindings(json(["--rule", "best-practices/description-no-action"]).report)).toMatchObject([
    { severity: "suggestion", fingerprint: "0498c66e48926cfa" },
  ]);
});
