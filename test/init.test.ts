import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { join } from "node:path";
import { filesOf } from "@skillcheck/testing";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { project, ROOT } from "./support/project.js";

const WORKFLOW = ".github/workflows/skillcheck.yml";
const stepsOf = (workflow) => parse(workflow).jobs.skillcheck.steps;

test("the config that it writes changes no result", () => {
  const { run, json } = project(filesOf({ name: "Tides" }));
  const before = json().report;
  expect(run(["init"])).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Wrote skillcheck.config.ts\n\nNext:/),
  });
  expect(json().report).toEqual(before);
});

test("it keeps a config of any extension, and a workflow", () => {
  const { run, read, root } = project({ "skillcheck.config.mjs": "// mine", [WORKFLOW]: "# mine" });
  const { status, stdout } = run(["init", "--workflow"]);
  expect([status, read("skillcheck.config.mjs"), read(WORKFLOW)]).toEqual([0, "// mine", "# mine"]);
  expect(stdout).toMatch(/Kept skillcheck.config.mjs.*\nKept .github/);
  expect(readdirSync(root)).not.toContain("skillcheck.config.ts");
});

test("it says when the new config hides one further up", () => {
  const { run } = project({ "skillcheck.config.ts": "export default {};", "team/notes.md": "" });
  expect(run(["init"], { cwd: "team" }).stdout).toContain('extends: "../skillcheck.config.ts"');
});

test("without a source, the workflow holds a placeholder, and the next steps name it", () => {
  const { run, read } = project();
  const { stdout } = run(["init", "--workflow"]);
  const placeholder = stepsOf(read(WORKFLOW))[2].env.SKILLCHECK_SOURCE;
  expect(placeholder).toMatch(/^<.+>$/);
  expect(stdout).toContain(`replace ${placeholder}`);
});

test.each([
  ["https://git.example/tools/skillcheck.git#v1", "git+https://git.example/tools/skillcheck.git#v1"],
  ["git+ssh://git@git.example/skillcheck.git", "git+ssh://git@git.example/skillcheck.git"],
  ["vendor/skill check.tgz", "file:team/vendor/skill check.tgz"],
])("from a subfolder, the workflow goes to the repository's top and installs %s", (source, installed) => {
  const { run, read } = project({ ".git/HEAD": "", "team/vendor/skill check.tgz": "" });
  run(["init", "--workflow", "--source", source], { cwd: "team" });
  expect(stepsOf(read(WORKFLOW)).slice(2)).toMatchObject([
    { env: { SKILLCHECK_SOURCE: installed } },
    { "working-directory": "team" },
  ]);
});

test("a new pack runs at once, with nothing installed", () => {
  const { run, json } = project(filesOf({}));
  expect(run(["init", "--pack", "tide-2"]).status).toBe(0);
  expect(json().found).toContain("tide-2/owner-missing:warning:1");
});

test("a new pack's test passes, and fails once its rule is broken", () => {
  const { run, read, write, root } = project({ "node_modules/skillcheck": { link: ROOT } });
  run(["init", "--pack", "acme"]);
  const [, ...args] = JSON.parse(read("acme-pack/package.json")).scripts.test.split(" ");
  const jiti = join(ROOT, "node_modules/jiti/lib/jiti-cli.mjs");
  const runTest = () =>
    spawnSync(process.execPath, [jiti, ...args], { cwd: join(root, "acme-pack"), encoding: "utf8" });
  expect(runTest()).toMatchObject({ status: 0, stdout: expect.stringMatching(/pass 2\b/) });

  const rule = "acme-pack/src/rules/owner-missing.ts";
  write({ [rule]: read(rule).replace('"owner");', '"author");') });
  expect(runTest()).toMatchObject({ status: 1, stdout: expect.stringMatching(/fail 1\b/) });
});

test("without a source, a pack asks no registry for skillcheck, and an existing config gets instructions", () => {
  const { run, read } = project({ "skillcheck.config.ts": "export default {};" });
  const { stdout } = run(["init", "--pack", "acme"]);
  expect(read("acme-pack/package.json")).not.toContain("skillcheck");
  expect(stdout).toMatch(/import \{ acmePack \} from ".\/acme-pack\/src\/index.js".*npm install --save-dev </s);
});

test.each([
  [["--pack", "../up"], "cannot name a pack"],
  [["--pack", "security"], "built-in pack"],
  [["--pack", "taken"], "taken-pack already exists"],
  [["--workflow", "--source", "skillcheck@1"], "no URL and no file"],
  [["--workflow", "--source", "https://git.example/${{github.token}}"], "would evaluate"],
  [["--workflow", "--source", join(ROOT, "package.json")], "outside the repository"],
  [["--source", "https://git.example/skillcheck.git"], "--workflow"],
])("init %j is refused, and writes nothing", (args, cause) => {
  const { run, root } = project({ "taken-pack/notes.md": "" });
  expect(run(["init", ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
  expect(readdirSync(root)).toEqual(["taken-pack"]);
});
