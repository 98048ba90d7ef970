import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { filesOf } from "@skillcheck/testing";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { project, ROOT } from "./support/project.js";

const manifest = (name) => parse(readFileSync(join(ROOT, name), "utf8"));
const { inputs, runs } = manifest("action.yml");
const BROKEN = { path: "our skills/ebb/SKILL.md", name: "ebb", more: "See [ports](ports.md)." };

/** Runs the action's last step as a runner would. */
function runAction(root, given) {
  const step = runs.steps.at(-1);
  const filled = (text) =>
    text.replace(/\$\{\{ inputs\.(\S+) \}\}/, (_, name) => given[name] ?? inputs[name].default ?? "");
  const env = Object.fromEntries(Object.entries(step.env).map(([name, value]) => [name, filled(value)]));
  return spawnSync("bash", ["-e", "-o", "pipefail", "-c", step.run], {
    cwd: join(root, filled(step["working-directory"])),
    env: { ...process.env, ...env, GITHUB_ACTION_PATH: ROOT, GITHUB_STEP_SUMMARY: join(root, "summary.md") },
    encoding: "utf8",
  });
}
// On Windows, `bash` may be WSL's.
const shellTest = test.skipIf(process.platform === "win32");

test("no script of the action holds an expression", () => {
  expect(runs.steps.filter(({ run }) => run.includes("${{"))).toEqual([]);
});

shellTest("the action annotates, and writes a summary and SARIF, for the paths that it is given", () => {
  const { root, read } = project(filesOf(BROKEN, { name: "flood" }, { name: "Left_Out" }));
  const { status, stdout } = runAction(root, {
    paths: "our skills\n\nskills/flood\n",
    packs: "spec",
    "sarif-file": "out/a b.sarif",
  });
  expect(status).toBe(1);
  expect(stdout).toMatch(/^::error file=our skills\/ebb\/SKILL.md,.*\nChecked 2 skills: 1 error.\n$/);
  expect(read("summary.md")).toContain("spec/reference-missing");
  expect(JSON.parse(read("out/a b.sarif")).runs[0].results).toHaveLength(1);
});

shellTest("the action fails on warnings only when it is strict", () => {
  const { root } = project(filesOf({ fields: "colour: blue" }));
  const statuses = ["false", "true", "yes"].map((strict) => runAction(root, { strict, packs: "spec" }).status);
  expect(statuses).toEqual([0, 1, 2]);
});

shellTest.each(["$(echo skills)", "--version", "*"])("the path %s is only a path", (paths) => {
  const { root } = project(filesOf({}));
  expect(runAction(root, { paths })).toMatchObject({ status: 2, stderr: expect.stringContaining(paths) });
});

test("the hook asks for the first pre-commit that installs a Node hook from git, as the manual says", () => {
  expect(manifest(".pre-commit-hooks.yaml")[0].minimum_pre_commit_version).toBe("4.6.1");
  expect(readFileSync(join(ROOT, "docs/ci.md"), "utf8")).toContain("pre-commit 4.6.1 or later");
});

test("the pre-commit hook's command checks the skills of the files that it is passed", () => {
  const [, ...args] = manifest(".pre-commit-hooks.yaml")[0].entry.split(" ");
  const { run } = project({ ...filesOf({ ...BROKEN, files: { "notes.txt": "Neap." } }), "README.md": "# Tides" });
  expect(run([...args, "README.md"]).status).toBe(0);
  expect(run([...args, "README.md", "our skills/ebb/notes.txt"]).status).toBe(1);
});
