import { execFileSync } from "node:child_process";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { filesOf, skillText } from "@skillcheck/testing";
import { describe, expect, test } from "vitest";
import { project } from "./support/project.js";
import { repository } from "./support/repository.js";

const FILES = {
  ...filesOf({ name: "tides", files: { "notes é.md": "Notes.\n" } }, { name: "waves" }, { name: "winds" }),
  "README.md": "Skills.\n",
};

describe("--changed", () => {
  test.each([
    ["an edit", ({ write }) => write({ "skills/tides/notes é.md": "More.\n" }), ["tides"]],
    ["an untracked skill", ({ write }) => write(filesOf({ name: "swell" })), ["swell"]],
    ["a deleted file", ({ root }) => rmSync(join(root, "skills/tides/notes é.md")), ["tides"]],
    ["a file that moved", ({ git }) => git("mv", "skills/tides/notes é.md", "skills/waves"), ["tides", "waves"]],
    ["a nested skill", ({ write }) => write({ "skills/tides/neap/SKILL.md": skillText() }), ["tides/neap"]],
    ["a deleted skill", ({ git }) => git("rm", "-r", "skills/tides"), []],
  ])("takes the skills of %s", (_, change, names) => {
    const made = repository(FILES);
    change(made);
    expect(made.checked(["--changed"])).toEqual(names.map((name) => `skills/${name}`));
    expect(made.checked(["--changed"], { cwd: "skills" })).toEqual(names);
  });

  test.each([[["--changed"]], [["--changed", "skills/waves"]], [["--staged-files", "skills/waves/SKILL.md"]]])(
    "%j still sees the siblings",
    (args) => {
      const { write, json } = repository(FILES);
      write({ "skills/waves/SKILL.md": skillText({ name: "tides" }) });
      const { report, found } = json(args);
      expect(report.summary.skills).toBe(1);
      expect(found).toContain("best-practices/duplicate-name:warning:2");
    },
  );

  test.each(["terminal", "json", "sarif", "github", "gitlab", "junit", "markdown", "compliance", "html"])(
    "no change is a success that says so, in %s",
    (format) => {
      const { status, stdout, stderr } = repository(FILES).run(["--changed", "--format", format]);
      expect([status, stdout + stderr]).toEqual([0, expect.stringContaining("No skill has changed since HEAD.")]);
    },
  );

  test.each(["markdown", "compliance", "html"])("the %s report says so itself, and claims no pass", (format) => {
    const { stdout } = repository(FILES).run(["--changed", "--format", format]);
    expect(stdout).toContain("No skill has changed since HEAD.");
    expect(stdout).not.toMatch(/no findings/i);
  });

  test("before the first commit, every skill is new", () => {
    const { root, json } = project(FILES);
    execFileSync("git", ["init", "--quiet"], { cwd: root, stdio: "pipe" });
    expect(json(["--changed"]).report.summary.skills).toBe(3);
  });

  test("needs a repository", () => {
    expect(project(FILES).run(["--changed"])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("not in a Git repository"),
    });
  });
});

describe("--since", () => {
  test("compares with the merge base, so the other branch's changes do not count", () => {
    const { git, write, commit, checked } = repository(FILES);
    git("branch", "topic");
    write({ "skills/winds/notes.md": "On main.\n" });
    commit();
    git("checkout", "topic");
    write({ "skills/waves/notes.md": "On the topic.\n" });
    commit();
    expect(checked(["--since", "main"])).toEqual(["skills/waves"]);
  });

  test("names an unknown ref, and a shallow clone", () => {
    const { git, write, commit, run, root } = repository(FILES);
    expect(run(["--since", "mian"])).toMatchObject({ status: 2, stderr: 'skillcheck: Git knows no commit "mian".\n' });
    write({ "README.md": "More.\n" });
    commit();
    git("clone", "--depth=1", pathToFileURL(root).href, "clone");
    expect(run(["--since", "HEAD~1"], { cwd: "clone" })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining("shallow clone"),
    });
  });
});

describe("--staged-files", () => {
  test("takes the skills of the files, be they deleted, and passes over the others", () => {
    const { checked, run } = repository(FILES);
    expect(checked(["--staged-files", "README.md", "skills/tides/gone.md"])).toEqual(["skills/tides"]);
    expect(run(["--staged-files", "README.md"])).toMatchObject({
      status: 0,
      stdout: expect.stringContaining("No skill has changed"),
    });
  });

  test("respects the config's ignore", () => {
    const { checked } = repository({
      ...FILES,
      "skillcheck.config.ts": 'export default { ignore: ["skills/tides"] };',
    });
    expect(checked(["--staged-files", "skills/tides/SKILL.md"])).toEqual([]);
  });
});
