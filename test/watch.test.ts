import { spawn } from "node:child_process";
import { once } from "node:events";
import { cpSync, renameSync, rmSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { filesOf } from "@skillcheck/testing";
import { expect, onTestFinished, test } from "vitest";
import { BIN, project } from "./support/project.js";

function watching(files, args = [], cwd = ".") {
  const made = project(files);
  const child = spawn(process.execPath, [BIN, "--watch", "--pack", "spec", ...args], { cwd: `${made.root}/${cwd}` });
  onTestFinished(() => void child.kill("SIGKILL"));
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (chunk) => (output += chunk));

  /** Waits for a run that says `words`, and forgets the output so far. */
  async function says(words) {
    await expect.poll(() => output, { timeout: 30_000 }).toMatch(new RegExp(`(?=.*${words}).*Watching`, "s"));
    await setTimeout(200);
    output = "";
  }
  return { ...made, child, says, output: () => output };
}

test("checks again after an edit and for a new skill, until Ctrl-C", async () => {
  const { says, write, child } = watching(filesOf({}));
  await says("1 skill: no findings");
  write(filesOf({ more: "See [the notes](notes.md)." }));
  await says("spec/reference-missing");
  write({ "skills/tide-table/notes.md": "Notes.\n" });
  await says("no findings");
  write(filesOf({ name: "waves" }));
  await says("2 skills");
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([0, null]);
});

test.each(["ts", "mjs"])(
  "reloads a config in .%s from a folder above, and survives a broken one",
  async (extension) => {
    const config = (text) => ({ [`skillcheck.config.${extension}`]: text });
    const { says, write } = watching(
      { ...filesOf({ fields: "colour: blue" }), ...config("export default {};") },
      [],
      "skills",
    );
    await says("1 warning");
    write(config("export default {"));
    await says("Cannot load");
    write(config('export default { rules: { "spec/unknown-field": "error" } };'));
    await says("1 error");
  },
);

test("its own report, even inside a skill, starts no check", async () => {
  const { says, write, output } = watching(
    filesOf({}),
    ["--format", "terminal", "--format", "json:out/report.json"],
    "skills/tide-table",
  );
  await says("no findings");
  write({ "skills/tide-table/node_modules/x/index.js": "" });
  await setTimeout(1000);
  expect(output()).toBe("");
});

test.each([
  ["the watched folder", ["skills"], ".", "skills"],
  ["the working directory", [], "skills", "skills"],
  ["a folder above it", ["skills/tide-table"], ".", "skills"],
  ["a skill's folder", [], ".", "skills/tide-table"],
])("follows %s when it is swapped for a copy, or removed and put back", async (_, args, cwd, swapped) => {
  const { root, says, write, child } = watching({ ...filesOf({}), ".gitignore": "*.old\n*.new\n" }, args, cwd);
  const folder = `${root}/${swapped}`;
  await says("no findings");
  cpSync(folder, `${folder}.new`, { recursive: true });
  renameSync(folder, `${folder}.old`);
  renameSync(`${folder}.new`, folder);
  await says("no findings");
  write(filesOf({ more: "See [the notes](notes.md)." }));
  await says("spec/reference-missing");

  rmSync(folder, { recursive: true });
  await says("(?:Cannot check|No skills found)");
  write(filesOf({}));
  await says("no findings");
  rmSync(folder, { recursive: true });
  await says("(?:Cannot check|No skills found)");
  child.kill("SIGTERM");
  expect(await once(child, "exit")).toEqual([0, null]);
});
