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

const book = (more, chapter = "ports") => ({
  "skills/tide-table/SKILL.md": skillText({ more }),
  [`skills/tide-table/${chapter}/SKILL.md`]: skillText({ name: "tide-table-ports" }),
});

test.each([
  ["that the outer skill points to", book("For ports, read `ports/SKILL.md`."), [], "suggestion"],
  ["that it does not", book("It knows all ports."), [], "error"],
  ["in a folder of skills", book("Read `skills/ports/SKILL.md`.", "skills/ports"), [], "error"],
  ["where a host is required", book("Read `ports/SKILL.md`."), ["--host", "codex"], "error"],
])("the name of a chapter %s", (_, files, args, severity) => {
  expect(severitiesOf(files, args)).toEqual([severity]);
});

test.each([
  ["Read `ports/skill.md`.", "suggestion"],
  ["It knows all ports.", "error"],
])("a chapter's file in lower case, after %j", (more, severity) => {
  const { findings } = project({
    "skills/tide-table/SKILL.md": skillText({ more }),
    "skills/tide-table/ports/skill.md": skillText({ name: "ports" }),
  }).json(["--pack", "spec"]);
  expect(findings).toMatchObject([{ rule: "spec/skill-file-name", severity }]);
});

test.each([
  ["server/skillStore.ts", 'read("SKILL.md");', "suggestion"],
  ["src/run.py", 'system_prompt += read("SKILL.md")', "suggestion"],
  ["extensions/run.py", 'system_prompt += read("SKILL.md")', "error"],
  ["src/run.py", 'count("SKILL.md")', "error"],
  ["src/skills.ts", 'copy("SKILL.md", "~/.claude/skills");', "error"],
])("whether %s with %s is a loader", (path, code, severity) => {
  expect(severitiesOf({ "README.md": "", [path]: code, ...TITLED })).toEqual([severity, severity]);
});
