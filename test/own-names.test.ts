import { skillText } from "@skillcheck/testing";
import { expect, test } from "vitest";
import { project } from "./support/project.js";

const LOADER = { "README.md": "", "src/skill-loader.ts": 'read("SKILL.md");' };
const TITLED = { "skills/tide-table/SKILL.md": skillText({ name: "Tide Table" }) };

const severitiesOf = (files, args = []) =>
  project(files)
    .json(["--pack", "spec,portability", ...args])
    .findings.filter(({ rule }) => rule.startsWith("spec/name-"))
    .map(({ severity }) => severity);

test("a title as the name of an application's own skill fails no run, which says so", () => {
  expect(severitiesOf({ ...LOADER, ...TITLED })).toEqual(["suggestion", "suggestion"]);
  expect(project({ ...LOADER, ...TITLED }).run(["--pack", "spec"])).toMatchObject({
    status: 0,
    stderr: expect.stringContaining("Lowered 2 findings"),
  });
});

test.each([
  ["without a loader", TITLED, []],
  ["where the skill is named", { ...LOADER, ...TITLED }, ["skills/tide-table"]],
  ["where a host is required", { ...LOADER, ...TITLED }, ["--host", "codex"]],
])("it stays an error %s", (_, files, args) => {
  expect(severitiesOf(files, args)).toEqual(["error", "error"]);
});

test("a well-formed name that is not the folder's stays an error", () => {
  expect(severitiesOf({ ...LOADER, "skills/tide-table/SKILL.md": skillText({ name: "tides" }) })).toEqual(["error"]);
});
