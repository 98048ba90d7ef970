import { execFileSync } from "node:child_process";
import { join } from "node:path";
import { remarkParser, Skill } from "@skillcheck/core";
import { findSkills } from "@skillcheck/node";
import { skillText } from "@skillcheck/testing";
import { expect, test } from "vitest";
import { project } from "./support/project.js";

const skills = (...folders) => Object.fromEntries(folders.map((folder) => [`${folder}/SKILL.md`, skillText()]));

function found(files, paths = ["."], options = {}) {
  const { sources } = findSkills(paths, { cwd: project(files).root, ...options });
  return sources.map((source) => new Skill(source, remarkParser));
}
const pathsOf = (all) => all.map(({ path }) => path).sort();

test("hidden folders are searched, and dependencies and git's own are not", () => {
  expect(pathsOf(found(skills("a/.hidden/b", "node_modules/c", ".git/d")))).toEqual(["a/.hidden/b"]);
});

test("a skill that links lead to is found once, where it is kept", () => {
  const files = { ...skills("z/a"), ".claude/skills/a": { link: "../../z/a" }, loop: { link: "." } };
  expect(pathsOf(found(files))).toEqual(["z/a"]);
  expect(pathsOf(found(files, [".claude"]))).toEqual([".claude/skills/a"]);
  expect(found(files, ["z", "z/a", "z/a/SKILL.md", ".claude"])).toHaveLength(1);
});

test("a nested skill's files belong to it alone", () => {
  const all = found({ ...skills("a", "a/b"), "a/own.md": "", "a/b/inner.md": "" });
  expect(all.map(({ files }) => files.map(({ path }) => path))).toEqual([
    ["SKILL.md", "own.md"],
    ["SKILL.md", "inner.md"],
  ]);
});

test(".gitignore holds at every level of the repository, and can take a pattern back", () => {
  const files = {
    ".git/HEAD": "",
    ".gitignore": "\uFEFFbuild/\r\nold-*\r\n",
    "x/.gitignore": "!old-kept\ndraft",
    ...skills("x/build/a", "x/old-b", "x/old-kept", "x/draft", "x/c"),
  };
  expect(pathsOf(found(files, ["x"]))).toEqual(["x/c", "x/old-kept"]);
});

test("a path named outright is never ignored", () => {
  const files = { ".git/HEAD": "", ".gitignore": "build/\n", ...skills("build/a", "build/b") };
  expect(pathsOf(found(files, ["build"]))).toEqual(["build/a", "build/b"]);
  expect(pathsOf(found(files, ["build/a/SKILL.md"]))).toEqual(["build/a"]);
});

test("the ignore setting is relative to the config, and spares a named path too", () => {
  const { json } = project({
    "skillcheck.config.ts": 'export default { packs: ["spec"], ignore: ["/x/vendor"] };',
    ...skills("x/vendor/a", "x/b"),
  });
  expect(json([], { cwd: "x" }).report.skills.map(({ path }) => path)).toEqual(["b"]);
  expect(json(["vendor"], { cwd: "x" }).report.skills.map(({ path }) => path)).toEqual(["vendor/a"]);
});

test("commands are found at any depth, but no README", () => {
  const all = found({
    ".claude/commands/a.md": "",
    ".claude/commands/git/b.md": "",
    ".claude/commands/README.md": "",
    "docs/skill.md": "# A page",
  });
  expect(all.map(({ name, kind }) => [name, kind])).toEqual([
    ["a", "command"],
    ["b", "command"],
  ]);
});

test("a file stands for the skill that it belongs to", () => {
  expect(pathsOf(found({ ...skills("a", "a/b"), "a/scripts/x.py": "" }, ["a/scripts/x.py"]))).toEqual(["a"]);
});

test("the home folder's skills are added on request", () => {
  const home = project(skills(".claude/skills/mine", "elsewhere/other")).root;
  const all = found(skills("a"), ["."], { user: true, home });
  expect(all.map(({ folderName, source }) => [folderName, source.scope])).toEqual([
    ["a", "project"],
    ["mine", "user"],
  ]);
});

test.skipIf(process.platform === "win32")("a named pipe is reported, not waited for", () => {
  const { root, json } = project({ "a/notes.md": "" });
  execFileSync("mkfifo", [join(root, "a/SKILL.md")]);
  expect(json(["--pack", "spec"]).findings).toMatchObject([
    { rule: "spec/skill-file-missing", message: expect.stringContaining("not a regular file") },
  ]);
});
