import { chmodSync, existsSync, mkdirSync, readdirSync, readFileSync, utimesSync } from "node:fs";
import { join } from "node:path";
import { archiveTree } from "../packages/archive/src/index.js";
import { skillText } from "@skillcheck/testing";
import { expect, test } from "vitest";
import { madeUp } from "../rulepacks/security/src/secrets/made-up.js";
import { project } from "./support/project.js";
import { zip } from "./support/zip.js";

const MAIN = "tide-table/SKILL.md";
const SKILL = { [MAIN]: skillText() };
const TOKEN = `ghp_${madeUp(36)}`;

function opened(root, file = "tide-table.zip") {
  const tree = archiveTree(readFileSync(join(root, file)), file);
  const below = (folder) =>
    tree.list(folder).flatMap(({ name, type }) => (type === "folder" ? below(`${folder}${name}/`) : folder + name));
  return { tree, files: below("/").map((path) => path.replace("/tide-table/", "")) };
}

test("a package passes as an upload, with modes, names and empty folders kept", () => {
  const { root, run, json } = project({
    ...SKILL,
    "tide-table/scripts/a.sh": "#!/bin/sh\n",
    "tide-table/assets/marée 潮.txt": "é",
  });
  chmodSync(join(root, "tide-table/scripts/a.sh"), 0o700);
  mkdirSync(join(root, "tide-table/out"));
  expect(run(["package", "tide-table"])).toMatchObject({ status: 0, stdout: expect.stringContaining("3 files") });
  const { tree, files } = opened(root);
  expect(files).toEqual(["SKILL.md", "assets/marée 潮.txt", "scripts/a.sh"]);
  expect(files.map((file) => tree.isExecutable(`/tide-table/${file}`))).toEqual([false, false, true]);
  expect(tree.list("/tide-table/out")).toEqual([]);
  const { status, report } = json(["tide-table.zip", "--host", "claude-upload"]);
  expect([status, report.skills[0].hosts["claude-upload"].status]).toEqual([0, "loads"]);
});

test("the bytes depend on no time zone, date or umask", () => {
  const { root, run } = project(SKILL);
  run(["package", "tide-table", "--out", "a.zip"], { env: { TZ: "Pacific/Kiritimati" } });
  utimesSync(join(root, MAIN), 5, 5);
  chmodSync(join(root, MAIN), 0o664);
  run(["package", ".", "--out", "../dist/b.skill"], { cwd: "tide-table", env: { TZ: "America/St_Johns" } });
  expect(readFileSync(join(root, "dist/b.skill"))).toEqual(readFileSync(join(root, "a.zip")));
});

test("what is left out is listed, and a link becomes a copy", () => {
  const { root, run } = project({
    ...SKILL,
    ".git/HEAD": "",
    ".gitignore": ".env\n",
    "shared.txt": "shared",
    "tide-table/.env": `GH=${TOKEN}`,
    "tide-table/.DS_Store": "",
    "tide-table/.claude-plugin/plugin.json": '{ "name": "tide-table" }',
    "tide-table/assets/a.txt": "a",
    "tide-table/assets/__pycache__/a.pyc": "",
    "tide-table/inner/SKILL.md": skillText({ name: "inner" }),
    "tide-table/data": { link: "assets" },
    "tide-table/shared.txt": { link: "../shared.txt" },
    "tide-table/settings": { link: ".env" },
    "tide-table/loop": { link: "." },
    "tide-table/gone": { link: "nowhere" },
  });
  const { status, stdout } = run(["package", "tide-table"]);
  expect(status).toBe(0);
  expect(opened(root).files).toEqual(["SKILL.md", "assets/a.txt", "data/a.txt", "shared.txt"]);
  expect(stdout.split("Left out:\n")[1].match(/(?<=^ {2})\S+/gm)).toEqual([
    ".DS_Store",
    ".claude-plugin/",
    ".env",
    "assets/__pycache__/",
    "gone",
    "inner/",
    "loop/",
    "settings",
  ]);
});

test("a cloned skill is packed under its name, beside its folder", () => {
  const { root, run } = project({ "clone/SKILL.md": skillText(), "clone/.git/HEAD": "" });
  expect(run(["package", "."], { cwd: "clone" }).status).toBe(0);
  expect(opened(root).files).toEqual(["SKILL.md"]);
});

const config = (settings) => ({ "skillcheck.config.ts": `export default ${JSON.stringify(settings)};` });
test.each([
  ["an error", { [MAIN]: skillText({ name: "Tide" }) }, "error"],
  ["a field that an upload refuses", { [MAIN]: skillText({ fields: "effort: low" }) }, "1 error"],
  [
    "the same, silenced",
    { [MAIN]: skillText({ fields: "effort: low" }), ...config({ rules: { "portability/not-loaded": "off" } }) },
    "six fields",
  ],
  [
    "a link to an ignored file",
    { [MAIN]: skillText({ more: "See [it](a.md)." }), "tide-table/a.md": "a", "tide-table/.gitignore": "a.md" },
    "1 error",
  ],
  ["a link to a file outside", { [MAIN]: skillText({ more: "See [it](../a.md)." }), "a.md": "a" }, "count as missing"],
  ["a secret", { "tide-table/.env": `GH=${TOKEN}` }, "secret is in tide-table/.env"],
  ["a secret, without the pack", { "tide-table/.env": `GH=${TOKEN}`, ...config({ packs: ["spec"] }) }, "secret"],
  [
    "a secret, with its rule off",
    { "tide-table/.env": `GH=${TOKEN}`, ...config({ rules: { "security/vendor-token": "off" } }) },
    "secret",
  ],
  [
    "a secret in build output",
    { "tide-table/dist/a.js": `const gh = "${TOKEN}";` },
    "secret is in tide-table/dist/a.js",
  ],
  ["a secret past the scan's limit", { "tide-table/a.txt": `${"tide\n".repeat(60_000)}${TOKEN}\n` }, "secret"],
  ["a secret saved as UTF-16", { "tide-table/a.txt": Buffer.from(`\uFEFFGH=${TOKEN}\n`, "utf16le") }, "secret"],
])("a skill with %s is refused, and an older package stays", (_, files, says) => {
  const { run, read } = project({ ...SKILL, ...files, "old.zip": "old" });
  const { status, stdout, stderr } = run(["package", "tide-table", "--out", "old.zip"]);
  expect([status, read("old.zip")]).toEqual([1, "old"]);
  expect(stderr).toContain(says);
  expect(stdout + stderr).not.toContain(TOKEN);
});

test.each([
  [[], "Name the skill"],
  [["nowhere"], "no such file"],
  [["."], "Name one, such as tide-table"],
  [["packed.zip"], "an archive already"],
  [["tide-table", "--out", "a.txt"], ".zip or .skill"],
  [["tide-table", "--out", "tide-table/new/a.zip"], "inside the skill"],
  [["tide-table", "--out", "alias/a.zip"], "inside the skill"],
  [["tide-table", "--out", "link.zip"], "inside the skill"],
  [["tide-table", "--out", "packed.zip/a.zip"], "Cannot write"],
])("package %j exits with 2, and leaves the source alone", (args, says) => {
  const { root, run, read } = project({
    ...SKILL,
    "packed.zip": zip(SKILL),
    alias: { link: "tide-table" },
    "link.zip": { link: MAIN },
  });
  expect(run(["package", ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(says) });
  expect([readdirSync(join(root, "tide-table")), read(MAIN)]).toEqual([["SKILL.md"], skillText()]);
});

test("a folder named package is still checked, unless --out names an archive", () => {
  const { root, run, json } = project({ [`package/${MAIN}`]: skillText() });
  expect(json(["package"])).toMatchObject({
    status: 0,
    report: { summary: { skills: 1 } },
    stderr: expect.stringContaining("Checking ./package"),
  });
  expect(run(["package", "package/tide-table", "--out=tide-table.zip"])).toMatchObject({ status: 0, stderr: "" });
  expect(opened(root).files).toEqual(["SKILL.md"]);
});

test("a zip with backslashes fails as an upload", () => {
  const { json } = project({ "a.zip": zip({ "tide-table\\SKILL.md": skillText() }) });
  expect(json(["a.zip", "--host", "claude-upload"]).findings).toMatchObject([
    { severity: "error", message: expect.stringContaining("backslashes") },
  ]);
});

test.each(["berth-list", "2048", "no"])(
  "init --skill %s loads on every host, and check finds what is left to write",
  (name) => {
    const { root, run, json } = project();
    expect(run(["init", "--skill", name]).status).toBe(0);
    expect(readdirSync(root)).toEqual([name]);
    const { status, report, findings } = json(["--host", "claude-upload,cursor"]);
    expect(status).toBe(0);
    expect(new Set(Object.values(report.skills[0].hosts).map((verdict) => verdict.status))).toEqual(new Set(["loads"]));
    expect(findings).toContainEqual(expect.objectContaining({ rule: "best-practices/placeholder-text" }));
  },
);

test.each(["", "Tide", "../up", "a--b", "claude-notes", "synced", "a".repeat(65), "tide-table"])(
  "init --skill %j is refused",
  (name) => {
    const { root, run, read } = project(SKILL);
    expect(run(["init", "--skill", name, "--workflow"]).status).toBe(2);
    expect([existsSync(join(root, "skillcheck.config.ts")), read(MAIN)]).toEqual([false, skillText()]);
  },
);
