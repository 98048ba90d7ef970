import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, openSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { filesOf, skillText } from "@skillcheck/testing";
import { Ajv2020 } from "ajv/dist/2020.js";
import { describe, expect, test } from "vitest";
import { progressOn } from "../apps/cli/src/run/progress.js";
import { BIN, project, ROOT } from "./support/project.js";

const SPEC = ["--pack", "spec"];
const CLEAN = filesOf({});
const config = (body) => ({
  "skillcheck.config.ts": `import { defineConfig, definePack, defineRule } from "skillcheck";\n${body}`,
});
const ownPack = (check) =>
  `definePack({ name: "own", rules: [defineRule({ name: "any", severity: "error", summary: "None.", messages: { no: () => "No." }, check: ${check} })] })`;
const REPORTING = ownPack('({ skill, report }) => report("no", skill.at)');

describe("checking", () => {
  test("a clean skill passes the default packs", () => {
    expect(project(CLEAN).run()).toEqual({ status: 0, stdout: "Checked 1 skill: no findings.\n", stderr: "" });
  });

  test("an error fails, and a warning only under --strict", () => {
    expect(project(filesOf({ name: "Tides" })).run(SPEC).status).toBe(1);
    const { run } = project(filesOf({ fields: "colour: blue" }));
    expect([run(SPEC).status, run([...SPEC, "--strict"]).status]).toEqual([0, 1]);
  });

  test("paths are relative to the working directory, and may follow --pack", () => {
    const { report } = project(CLEAN).json([...SPEC, "SKILL.md"], { cwd: "skills/tide-table" });
    expect(report.skills).toMatchObject([{ path: ".", file: "SKILL.md", name: "tide-table", findings: [] }]);
  });

  test("one broken skill hides no other", () => {
    const { found } = project(
      filesOf(
        { name: "a", content: "---\n: [\n---\n" },
        { name: "b", more: "tide\n".repeat(500_000) },
        { name: "claude" },
      ),
    ).json(SPEC);
    expect(found).toEqual([
      "spec/frontmatter-invalid:error:2",
      "spec/limit-exceeded:error:1",
      "spec/name-reserved-word:error:2",
    ]);
  });

  test("- reads standard input", () => {
    const { findings } = project().json(["-", ...SPEC], { input: skillText({ name: "Tides", more: "[a](a.md)" }) });
    expect(findings).toMatchObject([{ rule: "spec/name-format", file: "<stdin>" }]);
  });

  test("--out writes the report, without colour", () => {
    const { run, read } = project(CLEAN);
    expect(run(["--out", "reports/check.txt"], { env: { FORCE_COLOR: "1" } }).stdout).toBe("");
    expect(read("reports/check.txt")).toBe("Checked 1 skill: no findings.\n");
  });

  test("NO_COLOR wins", () => {
    const { run } = project(CLEAN);
    expect(run([], { env: { FORCE_COLOR: "1" } }).stdout).toContain("\u001b[");
    expect(run([], { env: { FORCE_COLOR: "1", NO_COLOR: "1" } }).stdout).not.toContain("\u001b[");
  });

  test("a closed pipe changes neither the exit code nor stderr", async () => {
    const child = spawn(process.execPath, [BIN], { cwd: project(filesOf({ name: "Tides" })).root });
    child.stdout.destroy();
    const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, "exit")]);
    expect({ stderr, status }).toEqual({ stderr: "", status: 1 });
  });

  test.runIf(existsSync("/dev/full"))("a full disk behind stdout exits with 2, and says so", () => {
    const { status, stderr } = spawnSync(process.execPath, [BIN], {
      cwd: project(filesOf({})).root,
      stdio: ["ignore", openSync("/dev/full", "w"), "pipe"],
      encoding: "utf8",
    });
    expect({ status, stderr }).toEqual({
      status: 2,
      stderr: expect.stringMatching(/^skillcheck: Cannot write the report: .*no space left.*\n$/),
    });
  });

  test("progress shows on a long run in a terminal, and is then cleared", () => {
    function drawn(isTTY, millisecondsEach) {
      let [now, written] = [0, ""];
      const tick = progressOn({ isTTY, write: (chunk) => Boolean((written += chunk)) }, () => now);
      for (const done of [1, 2]) {
        now += millisecondsEach;
        tick(done, 2);
      }
      return written;
    }
    expect(drawn(true, 1000)).toBe("\r\u001b[KChecking skill 1 of 2\r\u001b[K");
    expect([drawn(true, 1), drawn(false, 1000)]).toEqual(["", ""]);
  });

  test.each([["check"], ["score"], ["audit"]])("the JSON of %s is valid against its schema", (command) => {
    const schema = JSON.parse(readFileSync(join(ROOT, "packages/reporter-ci/report.schema.json"), "utf8"));
    const validate = new Ajv2020({ allowUnionTypes: true }).compile(schema);
    validate(
      project(filesOf({ description: "Use when: asked" }, { name: "bare", content: "Tides" })).json([command, "skills"])
        .report,
    );
    expect(validate.errors).toBeNull();
  });
});

describe("config", () => {
  test("it is looked for from the working directory upward, and never in the target", () => {
    const files = {
      ...CLEAN,
      ...config(`export default defineConfig({ packs: [${REPORTING}] });`),
      "skills/tide-table/skillcheck.config.ts": "throw 1;",
    };
    expect(project(files).json(["tide-table"], { cwd: "skills" }).found).toEqual(["own/any:error:1"]);
  });

  test("--pack may name the config's own pack, and --no-config leaves the config out", () => {
    const { json } = project({
      ...CLEAN,
      ...config(`export default defineConfig({ packs: ["spec", ${REPORTING}], rules: { "own/any": "warning" } });`),
    });
    expect(json(["--pack", "own"]).found).toEqual(["own/any:warning:1"]);
    expect(json(SPEC).found).toEqual([]);
    expect(json(["--no-config"]).found).toEqual([]);
  });

  test("it extends another by its path, however it was saved", () => {
    const base = config(`export default defineConfig({ packs: [${REPORTING}] });`)["skillcheck.config.ts"];
    const files = {
      ...CLEAN,
      "shared/base.ts": base,
      "team.ts": '\uFEFFexport default {\r\n extends: "./shared/base.ts", rules: { "own/any": "suggestion" } };\r\n',
    };
    expect(project(files).json(["--config", "team.ts"]).found).toEqual(["own/any:suggestion:1"]);
  });

  test("the example pack runs on the example skills", () => {
    const { found } = project().json([
      join(ROOT, "examples/skills"),
      "--config",
      join(ROOT, "examples/acme.config.ts"),
    ]);
    expect(found).toContain("acme/owner-unknown:warning:1");
  });
});

describe("could not check", () => {
  test.each([
    ["no skills", { "notes.txt": "" }, [], /No skills found/],
    ["a missing path", CLEAN, ["gone"], /gone: no such file/],
    ["an unknown pack", CLEAN, ["--pack", "sepc"], /Did you mean "spec"/],
    [
      "a pack that no config names",
      CLEAN,
      ["--pack", "acme"],
      /"acme"\. The packs are spec, .* in skillcheck.config.ts/,
    ],
    ["an unknown flag", CLEAN, ["--stirct"], /Did you mean --strict/],
    ["an unknown format", CLEAN, ["--format", "xml"], /xml/],
    ["an unwritable --out", { ...CLEAN, file: "" }, ["--out", "file/report.txt"], /Cannot write file\/report.txt/],
    ["a missing config", CLEAN, ["--config", "gone.ts"], /gone.ts: no such file/],
    ["a config that throws", { ...CLEAN, ...config('throw new Error("boom");') }, [], /skillcheck.config.ts: boom/],
    [
      "a config that does not parse",
      { ...CLEAN, ...config("export default {") },
      [],
      /Cannot load skillcheck.config.ts/,
    ],
    ["a config without an export", { ...CLEAN, ...config("") }, [], /exports no config/],
    [
      "a config that extends itself",
      { ...CLEAN, ...config('export default { extends: "./skillcheck.config.ts" };') },
      [],
      /extends itself/,
    ],
    [
      "an unknown rule",
      { ...CLEAN, ...config('export default { rules: { "spec/name-fromat": "off" } };') },
      [],
      /skillcheck.config.ts: .*"spec\/name-format"/,
    ],
    [
      "a rule that throws",
      { ...CLEAN, ...config(`export default { packs: [${ownPack('() => { throw new Error("boom"); }')}] };`) },
      [],
      /own\/any crashed: boom/,
    ],
    ["an unknown rule to explain", {}, ["explain", "spec/name-fromat"], /"spec\/name-format"/],
  ])("%s exits with 2 and one line", (_cause, files, args, message) => {
    const { status, stderr } = project(files).run(args);
    expect(stderr).toMatch(message);
    expect(stderr).toMatch(/^skillcheck: .*\n$/);
    expect(status).toBe(2);
  });
});

describe("help", () => {
  test("the root help shows the default usage and the other commands", () => {
    expect(project().run(["--help"]).stdout).toMatch(/PATH\.\.\..*--pack.*explain/s);
  });

  test("rules lists them as the config sets them", () => {
    const { stdout } = project(config('export default { rules: { "spec/encoding": "off" } };')).run(["rules", ...SPEC]);
    expect(stdout).toMatch(/^spec\/encoding +off .*^spec\/name-format +error/ms);
  });

  test("explain prints a rule's page", () => {
    expect(project().run(["explain", "name-format"]).stdout).toMatch(/^# spec\/name-format.*allowUnicode/s);
  });

  test.each(["skillcheck/not-checked", "audit/outside-skills"])("explain knows %s, which is in no pack", (id) => {
    expect(project().run(["explain", id])).toMatchObject({ status: 0, stdout: expect.stringContaining(`# ${id}\n`) });
  });
});
