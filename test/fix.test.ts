import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { chmodSync, existsSync, lstatSync, readdirSync, readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { filesOf, skillText } from "@skillcheck/testing";
import { describe, expect, test } from "vitest";
import { BIN, project } from "./support/project.js";

const MAIN = "skills/tide-table/SKILL.md";
const CLEAN = skillText();
const WORDS = "Prints tide times: high and low. Use when the user asks when the tide turns.";
const [BROKEN, MENDED] = [skillText({ description: WORDS }), skillText({ description: `"${WORDS}"` })];
const HASHED = "Prints tide times for a harbour. Use when the user asks about berth #4 or the tide.";
const PORTS = { "skills/tide-table/references/ports.md": "# Ports\n" };
const link = (path) => skillText({ more: `See [the ports](${path}).` });

/** A config whose one rule runs `code` and reports nothing. */
const meddling = (code) => ({
  "skillcheck.config.ts": `import { appendFileSync } from "node:fs";
    import { defineConfig, definePack, defineRule } from "skillcheck";
    const rule = defineRule({ name: "any", severity: "error", summary: "None.", messages: {}, check() { ${code} } });
    export default defineConfig({ packs: ["spec", definePack({ name: "own", rules: [rule] })] });`,
});

describe("--fix", () => {
  test.each([
    ["quotes a value", BROKEN, MENDED],
    [
      "quotes a number as it was typed",
      skillText({ fields: "metadata:\n  build: 007" }),
      skillText({ fields: 'metadata:\n  build: "007"' }),
    ],
    ["removes a BOM", `\uFEFF${CLEAN}`, CLEAN],
    ["removes a blank after the opening line", CLEAN.replace("---", "--- "), CLEAN],
    ["mends a path's case", link("references/Ports.md"), link("references/ports.md")],
    ["mends a path's slashes", link("references\\ports.md"), link("references/ports.md")],
    ["takes a missing name from the folder", CLEAN.replace("name: tide-table\n", ""), CLEAN],
    ["keeps CRLF", BROKEN.replace("name: tide-table\n", "").replaceAll("\n", "\r\n"), MENDED.replaceAll("\n", "\r\n")],
  ])("%s", (_, before, after) => {
    const { run, read } = project({ [MAIN]: before, ...PORTS });
    expect(run().stdout).toMatch(/--fix would fix \d finding/);
    expect(run(["--fix"])).toMatchObject({ status: 0, stdout: expect.stringMatching(/^Fixed \d finding/m) });
    expect(read(MAIN)).toBe(after);
  });

  test.each([
    ["after a colon", "description", "Sorts issues. Use when: given an issue # or a label."],
    ["after a bracket", "description", "[beta] Sorts issues. Use when given an issue # or a label."],
    ["at the start of a wrapped line", "description", "Posts tides. Use when: asked to post to\n  #sailing or #boats."],
    ["in another field of prose", "compatibility", "Needs: a gauge # 4 or later"],
    ["inside a hint", "argument-hint", "[issue # or label] [day]"],
  ])("quotes the words behind a # %s", (_, key, words) => {
    const written = (value) =>
      skillText(key === "description" ? { description: value } : { fields: `${key}: ${value}` });
    const { run, read } = project({ [MAIN]: written(words) });
    run(["--fix"]);
    expect(read(MAIN)).toBe(written(`"${words}"`));
  });

  test.each([" # yamllint disable-line", "\n# Reviewed in spring"])(
    "keeps the comment %j outside the quotes",
    (note) => {
      const { run, read } = project({ [MAIN]: skillText({ description: WORDS + note }) });
      run(["--fix"]);
      expect(read(MAIN)).toBe(skillText({ description: `"${WORDS}"${note}` }));
    },
  );

  test("does not hide a description that a # cuts short", () => {
    const { json } = project({
      [MAIN]: skillText({ description: "404 # pages are listed. Use when a link is dead." }),
    });
    expect(json(["--fix", "--pack", "spec"]).found).toContain("spec/value-truncated:warning:3");
  });

  test.each([
    "In cmd.exe type `scripts\\run.bat`.",
    "Type `scripts\\run.bat`.",
    "At the Command Prompt, type `scripts\\tides.py`.",
    "Run `cmd /c scripts\\tides.py`.",
    "Type `scripts\\tides.py` on Windows.",
    "| Linux | Windows |\n|---|---|\n| `scripts/tides.py` | `scripts\\tides.py` |",
  ])("keeps the backslash in %j", (more) => {
    const files = filesOf({ more, files: { "scripts/run.bat": "echo high\n", "scripts/tides.py": "print(1)\n" } });
    const { run, read } = project(files);
    run(["--fix"]);
    expect(read(MAIN)).toBe(files[MAIN]);
  });

  test("leaves a suppressed finding", () => {
    const before = skillText({
      more: "<!-- skillcheck-disable-next-line spec/reference-missing -->\nSee [it](references/Ports.md).",
    });
    const { run, read } = project({ [MAIN]: before, ...PORTS });
    expect(run(["--fix"]).stdout).toContain("Fixed 0 findings.");
    expect(read(MAIN)).toBe(before);
  });
});

describe("--fix-unsafe", () => {
  const effort = {
    "skillcheck.config.ts":
      'export default { rules: { "claude-code/effort-missing": ["warning", { require: true }] } };',
  };
  test.each([
    ["changes a name", skillText({ name: "Tides" }), CLEAN, {}],
    [
      "moves keys under metadata",
      skillText({ fields: "author: Ines\nversion: 1.10" }),
      /metadata:\n(?: {2}(?:author: Ines|version: "1\.10")\n){2}---/,
      {},
    ],
    ["mends a misspelt key", skillText({ fields: "licence: MIT" }), skillText({ fields: "license: MIT" }), {}],
    ["quotes a #", skillText({ description: HASHED }), skillText({ description: `"${HASHED}"` }), {}],
    ["adds effort", CLEAN, /^effort: \w+\n---/m, effort],
  ])("%s, which --fix does not", (_, before, after, more) => {
    const { run, read } = project({ [MAIN]: before, ...more });
    expect(run(["--fix"]).stdout).toContain("--fix-unsafe would fix");
    expect(read(MAIN)).toBe(before);
    expect(run(["--fix-unsafe"]).status).toBe(0);
    expect(read(MAIN)).toMatch(after);
  });

  test.each(["agents:\n  - claude-code\n  - codex", "hook: on-save", "models: { fast: haiku }", "efforts: plenty"])(
    "offers no rename that does not suit the value of %j",
    (fields) => {
      const [finding] = project({ [MAIN]: skillText({ fields }) }).json(["--rule", "spec/unknown-field"]).findings;
      expect(finding.fix).toBeUndefined();
      expect(finding.help).toContain("metadata");
    },
  );

  test("says why it dropped a fix", () => {
    const before = skillText({ description: `${HASHED} ${"More words. ".repeat(90)}` });
    const { run, read } = project({ [MAIN]: before });
    expect(run(["--fix-unsafe"]).stderr).toMatch(
      /Did not fix spec\/value-truncated .* would cause spec\/description-too-long/,
    );
    expect(read(MAIN)).toBe(before);
  });
});

describe("--diff", () => {
  test("writes nothing, and gives a patch that does what --fix does", () => {
    const { run, read, root } = project({ [MAIN]: `\uFEFF${BROKEN.replaceAll("\n", "\r\n")}` });
    const { status, stdout, stderr } = run(["--diff"]);
    expect([status, stderr]).toEqual([1, expect.stringContaining("No file was changed.")]);
    expect(read(MAIN)).toContain(`: ${WORDS}`);
    expect(spawnSync("git", ["apply"], { cwd: root, input: stdout }).status).toBe(0);
    expect(read(MAIN)).toBe(MENDED.replaceAll("\n", "\r\n"));
  });

  test.each([
    ["a linked file", { "kept/SKILL.txt": BROKEN, [MAIN]: { link: "../../kept/SKILL.txt" } }, "kept/SKILL.txt"],
    ["a linked folder", { "kept/tide-table/SKILL.md": BROKEN, skills: { link: "kept" } }, "kept/tide-table/SKILL.md"],
    [
      "a blank and an accent in the path",
      { "skills/é b/tide-table/SKILL.md": BROKEN },
      "skills/é b/tide-table/SKILL.md",
    ],
  ])("applies with %s", (_, files, stored) => {
    const { run, read, root } = project(files);
    spawnSync("git", ["init", "-q"], { cwd: root });
    const { stderr } = spawnSync("git", ["apply"], { cwd: root, input: run(["skills", "--diff"]).stdout });
    expect([String(stderr), read(stored)]).toEqual(["", MENDED]);
  });

  test("names a file that git cannot patch from the working directory", () => {
    const { run } = project({ "kept/SKILL.txt": BROKEN, [MAIN]: { link: "../../kept/SKILL.txt" } });
    expect(run(["--diff"], { cwd: "skills" }).stderr).toContain("../kept/SKILL.txt lies outside the working directory");
  });

  test("goes to stderr where a machine's format has stdout", () => {
    const { report, stderr } = project({ [MAIN]: BROKEN }).json(["--diff"]);
    expect(report.summary.errors).toBe(1);
    expect(stderr).toContain(`+description: "${WORDS}"`);
  });

  test("masks secrets and spells out control characters", () => {
    const token = `ghp_${"k7Qz2mW9xR4tB8nV".repeat(3).slice(0, 36)}`;
    const { stdout } = project({ [MAIN]: `${skillText({ description: WORDS, body: `\u001B[2J ${token}` })}` }).run([
      "--diff",
    ]);
    expect(stdout).toContain("\\u{1b}[2J ghp_****");
    expect(stdout).not.toContain(token.slice(8));
  });
});

describe("writing", () => {
  test("goes through a link, and keeps the mode", () => {
    const { run, read, root } = project({ "kept/main.txt": BROKEN, [MAIN]: { link: "../../kept/main.txt" } });
    chmodSync(join(root, "kept/main.txt"), 0o750);
    run(["--fix"]);
    expect(read("kept/main.txt")).toBe(MENDED);
    expect(lstatSync(join(root, MAIN)).isSymbolicLink()).toBe(true);
    expect(statSync(join(root, MAIN)).mode & 0o777).toBe(0o750);
    expect(readdirSync(join(root, "kept"))).toEqual(["main.txt"]);
  });

  test("names a read-only file, and still fixes the others", () => {
    const { run, read, root } = project({ [MAIN]: BROKEN, ...filesOf({ name: "waves", description: WORDS }) });
    chmodSync(join(root, MAIN), 0o444);
    expect(run(["--fix"])).toMatchObject({ status: 2, stderr: `skillcheck: Cannot fix ${MAIN}: it is read-only.\n` });
    expect([read(MAIN), read("skills/waves/SKILL.md")]).toEqual([BROKEN, expect.stringContaining(`"${WORDS}"`)]);
  });

  test("leaves a file that changed meanwhile", () => {
    const { run, read, root } = project({ [MAIN]: BROKEN, ...meddling(`appendFileSync("${MAIN}", "Typed.\\n");`) });
    expect(run(["--fix"])).toMatchObject({ status: 2, stderr: expect.stringContaining("changed while") });
    expect(read(MAIN)).toContain(`${BROKEN}Typed.\nTyped.\n`);
    expect(readdirSync(join(root, "skills/tide-table"))).toEqual(["SKILL.md"]);
  });

  test("leaves a file that is not UTF-8", () => {
    const guide = "skills/tide-table/guide.md";
    const bytes = Buffer.from("Caf\u00E9: see [the ports](references/Ports.md).\n", "latin1");
    const { run, root } = project({ [MAIN]: link("guide.md"), [guide]: bytes, ...PORTS });
    expect(run(["--fix"]).stderr).toContain("not valid UTF-8");
    expect(readFileSync(join(root, guide))).toEqual(bytes);
  });

  test("never fixes standard input", () => {
    const { run } = project();
    expect(run(["-"], { input: BROKEN }).stdout).not.toContain("--fix");
    expect(run(["-", "--fix"], { input: BROKEN })).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("never fixed"),
    });
  });

  test("Ctrl-C says what state the files are in", async () => {
    const wait = 'appendFileSync("started", ""); Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 1500);';
    const { read, root } = project({ [MAIN]: BROKEN, ...meddling(wait) });
    const child = spawn(process.execPath, [BIN, "--fix"], { cwd: root });
    const ending = Promise.all([text(child.stderr), once(child, "exit")]);
    await expect.poll(() => existsSync(join(root, "started")), { timeout: 30_000 }).toBe(true);
    child.kill("SIGINT");
    expect(await ending).toEqual(["skillcheck: Interrupted. No file was changed.\n", [2, null]]);
    expect([read(MAIN), readdirSync(join(root, "skills/tide-table"))]).toEqual([BROKEN, ["SKILL.md"]]);
  });
});
