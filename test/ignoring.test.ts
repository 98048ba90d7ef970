import { chmodSync, existsSync, mkdirSync, rmSync } from "node:fs";
import { join } from "node:path";
import { remarkParser, Skill } from "@skillcheck/core";
import { findSkills } from "@skillcheck/node";
import { skillText } from "@skillcheck/testing";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { project } from "./support/project.js";
import { repository } from "./support/repository.js";

const skills = (...folders) =>
  Object.fromEntries(folders.map((folder) => [`${folder}/SKILL.md`, skillText({ name: folder.split("/").at(-1) })]));

function filesFound(cwd, paths = ["."]) {
  const found = findSkills(paths, { cwd }).sources.map((source) => new Skill(source, remarkParser));
  return found.flatMap((skill) => skill.files.map(({ path }) => skill.displayPath(path))).sort();
}

test("the skills and their files are those that git ls-files lists", () => {
  const { root, git, write } = repository({});
  const folders = ["a/x", "a/dist/x", "a/dist/y", "dist/x", "dist/a/y", ".claude/é y", "b/a/x"];
  const files = folders.flatMap((folder) => ["SKILL.md", "n.log", "dist/n.md"].map((name) => `${folder}/${name}`));
  const pattern = fc
    .tuple(
      fc.constantFrom("", "", "!"),
      fc.constantFrom("", "", "/", "**/"),
      fc.array(fc.constantFrom("a", "dist", "x", ".claude", "*", "*.log", "*.md", "[xy]", "é*"), {
        minLength: 1,
        maxLength: 2,
      }),
      fc.constantFrom("", "", "/", "/**"),
    )
    .map(([not, start, names, end]) => not + start + names.join("/") + end);
  const lines = fc.array(pattern, { maxLength: 3 }).map((all) => all.join("\n"));
  const places = [".gitignore", "a/.gitignore", "a/dist/.gitignore", "dist/.gitignore", ".git/info/exclude"];
  write(Object.fromEntries(files.map((file) => [file, skillText()])));

  fc.assert(
    fc.property(fc.tuple(...places.map(() => lines)), fc.subarray(files, { maxLength: 4 }), (texts, tracked) => {
      write(Object.fromEntries(places.map((place, index) => [place, texts[index]])));
      rmSync(join(root, ".git/index"), { force: true });
      git("update-index", "--add", "--", ...tracked);
      const listed = git("ls-files", "-z", "--cached", "--others", "--exclude-standard").split("\0");
      const kept = folders.filter((folder) => listed.includes(`${folder}/SKILL.md`));
      expect(filesFound(root)).toEqual(listed.filter((file) => kept.some((it) => file.startsWith(`${it}/`))).sort());
    }),
    { numRuns: Number(process.env["SKILLCHECK_RUNS"] ?? 40) },
  );
});

describe("a tracked skill that .gitignore matches", () => {
  const FILES = { ".gitignore": ".claude/\n", ...skills("kept", ".claude/skills/tides", ".claude/skills/mine") };

  test.each([[[]], [["--changed"]], [["--staged-files", ".claude/skills/tides/SKILL.md"]]])(
    "is checked by %j, and its untracked sibling is not",
    (args) => {
      const { git, checked } = repository(FILES);
      git("add", "-f", ".claude/skills/tides");
      expect(checked(args).filter((path) => path !== "kept")).toEqual([".claude/skills/tides"]);
    },
  );

  test("is found in a submodule, and in a linked work tree, which has the excludes of the main one", () => {
    const { root, git, gitIn, write, commit } = repository({ ".gitignore": "vendor/\nsecond/\n", ...skills("a") });
    write({ "vendor/sea/.gitignore": "tides\n", ...skills("vendor/sea/tides", "vendor/sea/waves") });
    gitIn("vendor/sea", "init");
    gitIn("vendor/sea", "add", "-f", "tides");
    commit("vendor/sea");
    git("worktree", "add", "second");
    git("add", "-f", "vendor/sea");
    expect(filesFound(root)).toEqual(["a/SKILL.md", "vendor/sea/tides/SKILL.md", "vendor/sea/waves/SKILL.md"]);
    write({ ".git/info/exclude": "a\nb\n", ...skills("second/b") });
    expect(filesFound(join(root, "second"))).toEqual(["a/SKILL.md"]);
  });

  test("may be a link, which a pattern for folders does not match either", () => {
    const { root, git, write } = repository({ ".gitignore": "store/\n.claude/\nwaves/\n" });
    write({ ...skills("store/a", "store/b"), "store/a/notes.md": "", waves: { link: "store/b" } });
    write({ ".claude/skills/tides": { link: "../../store/a" } });
    git("add", "-f", ".claude");
    expect(filesFound(root)).toEqual([
      ".claude/skills/tides/SKILL.md",
      ".claude/skills/tides/notes.md",
      "waves/SKILL.md",
    ]);
  });
});

describe("ignored skills", () => {
  const FILES = {
    ".gitignore": "build/\n.claude/\n",
    "skillcheck.config.ts": 'export default { packs: ["spec"], ignore: ["vendor"] };',
    ".claude/skills/kept": { link: "../../kept" },
    ...skills("kept", "build/deep/down/tides", "vendor/waves"),
  };

  test("are counted in the last line, but for a link to one that is checked", () => {
    const { run, json } = repository(FILES);
    const note = "2 skills were ignored; --no-ignore checks them.";
    expect(run().stdout).toBe(`Checked 1 skill: no findings. ${note}\n`);
    expect(run(["--changed"]).stdout).toBe(`No skill has changed since HEAD. ${note}\n`);
    expect(run(["score"]).stderr).toBe(`skillcheck: ${note}\n`);
    expect(json()).toMatchObject({ stderr: `skillcheck: ${note}\n`, report: { summary: { ignored: 2 } } });
  });

  test("are checked under --no-ignore, and are new to --changed unless they are tracked", () => {
    const { checked } = repository(FILES);
    expect(checked(["--no-ignore"])).toEqual(["build/deep/down/tides", "kept", "vendor/waves"]);
    expect(checked(["--no-ignore", "--changed"])).toContain("build/deep/down/tides");
    expect(checked(["--no-ignore", "--changed"])).not.toContain("vendor/waves");
  });

  test("are named as the cause where no other is found", () => {
    const { run } = repository({ ".gitignore": "build/\n", ...skills("build/tides") });
    expect(run()).toMatchObject({ status: 2, stderr: expect.stringContaining("1 skill was ignored") });
  });
});

test("a repository's own settings run nothing, and hide nothing from an audit", () => {
  const { root, git, write, checked } = repository({ ".gitignore": "hidden/\n", ...skills("tides", "hidden/waves") });
  write({ "note.sh": `#!/bin/sh\ntouch "${root}/ran"\n`, ".git/info/exclude": "tides\n" });
  chmodSync(join(root, "note.sh"), 0o755);
  git("config", "core.fsmonitor", join(root, "note.sh"));
  mkdirSync(join(root, "elsewhere"));
  git("config", "core.worktree", join(root, "elsewhere"));
  expect(checked()).toEqual(["tides"]);
  expect(checked(["audit", "."])).toEqual(["hidden/waves", "tides"]);
  expect(existsSync(join(root, "ran"))).toBe(false);
});

test("a missing module is excused only where git leaves out that very file", () => {
  const files = {
    ".git/HEAD": "ref: refs/heads/main\n",
    "tide-table/SKILL.md": skillText({ more: "Run `node scripts/tides.js`." }),
    "tide-table/scripts/tides.js": 'require("./ports");\n',
  };
  const found = (ignored) => project({ ...files, ".gitignore": ignored }).json(["--pack", "integrity"]).found;
  expect(found("ports.js\n")).toEqual([]);
  expect(found("*.json\n*.d.ts\n")).toEqual(["integrity/script-import-missing:warning:1"]);
});

test("the help for a missing file says where git would leave it out", () => {
  const { run } = project({
    ".git/HEAD": "ref: refs/heads/main\n",
    ".gitignore": "crew.md\n",
    "tide-table/SKILL.md": skillText({ more: "See [the crew](references/crew.md)." }),
    "moon-phase/SKILL.md": skillText({ name: "moon-phase", more: "See [the phases](references/phases.md)." }),
  });
  expect(run(["tide-table", "--pack", "spec"]).stdout).toContain("This path is ignored");
  expect(run(["moon-phase", "--pack", "spec"]).stdout).toContain("Add the file");
});

test("a missing file is each user's own only where git leaves it out by its name", () => {
  const files = {
    ".git/HEAD": "ref: refs/heads/main\n",
    "tide-table/SKILL.md": skillText({ more: "See [the crew](references/crew.md)." }),
  };
  const severities = (ignored) =>
    project({ ...files, ".gitignore": ignored })
      .json(["--pack", "spec"])
      .found.map((finding) => finding.split(":")[1]);
  expect(severities("crew.md\n")).toEqual(["suggestion"]);
  expect(severities("references/\n")).toEqual(["error"]);
  expect(severities("crew*\n")).toEqual(["error"]);
});
