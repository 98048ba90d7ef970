import { spawnSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { filesOf } from "@skillcheck/testing";
import { expect, test } from "vitest";
import { formatNames } from "../apps/cli/src/formats.js";
import { BIN, project } from "./support/project.js";

const SKILL = "skills/tide-table";
const FILES = {
  ...filesOf({
    more: "See [it](gone.md).",
    files: { "references/ports.md": "# Ports\n", "scripts/a.py": "print(1)\n" },
  }),
  "skills/linked/SKILL.md": { link: "../../texts/linked.md" },
  "texts/linked.md": "---\nname: linked\ndescription: Lists gales.\n---\n",
  "to-skill.txt": { link: `${SKILL}/SKILL.md` },
  ".claude-plugin/plugin.json": '{ "name": "sea" }',
  "skillcheck.config.ts": "export default {};",
  "known.json": '{ "version": 1, "entries": [] }',
  "vetted.json": '{\n  "format": "skillcheck-lock",\n  "version": 1\n}',
  ".gitignore": "drafts/\n",
};

test.each([
  [`${SKILL}/SKILL.md`, ["--fix"]],
  [`${SKILL}/SKILL.md`, ["skills/linked"]],
  [`${SKILL}/references/ports.md`, ["score"]],
  [`${SKILL}/scripts/a.py`, ["audit", SKILL]],
  ["texts/linked.md", ["route", "gales"]],
  ["to-skill.txt", []],
  [".claude-plugin/plugin.json", []],
  ["skillcheck.config.ts", []],
  ["known.json", ["--baseline", "known.json"]],
  ["known.json", []],
  ["vetted.json", ["audit", SKILL]],
  [".gitignore", []],
])("no report replaces %s, with %j", (file, args) => {
  const { run, read } = project(FILES);
  const before = read(file);
  expect(run([...args, "--out", file])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining(`A report would overwrite ${file}`),
  });
  expect(read(file)).toBe(before);
});

test("an earlier report is replaced, even inside a skill, and so is a file that the run does not read", () => {
  const { run, read } = project({ ...FILES, "notes.txt": "Notes.\n" });
  const formats = formatNames.flatMap((name) => ["--format", `${name}:${SKILL}/out/${name}`]);
  expect([run(formats).status, run(formats).status, run(["--out", "notes.txt"]).status]).toEqual([1, 1, 1]);
  expect(read("notes.txt")).toContain("spec/reference-missing");
});

test.skipIf(process.platform === "win32")("a write that fails leaves the earlier report whole", () => {
  const { root, read } = project({ ...filesOf({}), "out/report.html": "Earlier." });
  const limited = ['ulimit -f 1; exec "$@"', "sh", process.execPath, BIN, "--format", "html:out/report.html"];
  expect(spawnSync("sh", ["-c", ...limited], { cwd: root, encoding: "utf8" })).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("Cannot write out/report.html: file too large"),
  });
  expect([read("out/report.html"), readdirSync(`${root}/out`)]).toEqual(["Earlier.", ["report.html"]]);
});

test.skipIf(process.platform === "win32")("a device is written to, not replaced", () => {
  const { root, read } = project(filesOf({}));
  spawnSync(
    "sh",
    [
      "-c",
      '{ "$@" --format json:/dev/null --format terminal:/dev/stdout; echo End; } >> log',
      "sh",
      process.execPath,
      BIN,
    ],
    { cwd: root },
  );
  expect(read("log")).toMatch(/^Checked 1 skill.*\nEnd\n$/);
});
