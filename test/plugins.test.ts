import { execFileSync } from "node:child_process";
import { skillText } from "@skillcheck/testing";
import { describe, expect, onTestFinished, test } from "vitest";
import { Editor } from "./support/lsp.js";
import { project } from "./support/project.js";
import { zip } from "./support/zip.js";

const MARKETPLACE = ".claude-plugin/marketplace.json";
const manifestOf = (name) => `${name}/.claude-plugin/plugin.json`;
const SEA = manifestOf("sea");
const SOUND = '{\n  "name": "sea"\n}\n';
const WITH_COMMA = '{\n  "name": "sea",\n}\n';
const COMMAND = "---\ndescription: Moors. Use when: asked.\n---\nMoor the boat.\n";

const repository = (files = {}) => ({
  [MARKETPLACE]: JSON.stringify({
    name: "coast",
    owner: { name: "Harbour club" },
    plugins: ["sea", "sky"].map((name) => ({ name, source: `./${name}` })),
  }),
  [SEA]: SOUND,
  [manifestOf("sky")]: '{ "name": "sky" }',
  "sea/skills/tide-table/SKILL.md": skillText(),
  ...files,
});
const BOTH_BROKEN = repository({ [SEA]: WITH_COMMA, [manifestOf("sky")]: '{ "name": "sky", }' });
const placesOf = ({ report }) => report.findings.map(({ rule, file, line }) => `${rule} ${file}:${line}`);
const COMMA_FINDING = `plugins/json-invalid ${SEA}:2`;

describe("a finding in a manifest", () => {
  test.each([[[]], [["sea"]], [[SEA]]])("is the report's own, when checking %j", (paths) => {
    const outcome = project(repository({ [SEA]: WITH_COMMA })).json(paths);
    expect(placesOf(outcome)).toEqual([COMMA_FINDING]);
    expect(outcome.status).toBe(1);
  });

  test.each(["terminal", "markdown", "html", "sarif", "github", "junit"])("is in the %s report", (format) => {
    const { stdout } = project(repository({ [SEA]: WITH_COMMA })).run(["--format", format]);
    expect(stdout).toContain("plugin.json");
    expect(stdout).toContain("json-invalid");
  });

  test("is found in an archive, and in a plugin without skills", () => {
    const { json } = project({ "sea.zip": zip({ [SEA]: WITH_COMMA }) });
    expect(json(["sea.zip"]).report.findings).toMatchObject([{ rule: "plugins/json-invalid", line: 2 }]);
  });

  test("is fixed in the file as it was saved", () => {
    const saved = (text) => text.replaceAll("\n", "\r\n");
    const { json, read } = project(repository({ [SEA]: saved(WITH_COMMA) }));
    expect(placesOf(json(["--fix"]))).toEqual([]);
    expect(read(SEA)).toBe(saved(SOUND));
  });

  test("is baselined, kept by a run of another plugin, and stale once mended", () => {
    const { run, json, write } = project(BOTH_BROKEN);
    run(["--update-baseline"]);
    run(["sky", "--update-baseline"]);
    expect(json().report).toMatchObject({ findings: [], summary: { baselined: 2 } });
    write({ [SEA]: SOUND });
    expect(json(["sky"]).report.findings).toEqual([]);
    expect(json().report.findings).toMatchObject([{ rule: "skillcheck/stale-baseline" }]);
  });

  test("follows an override of its file", () => {
    const config =
      'export default { overrides: [{ files: "sky/**/*.json", rules: { "plugins/json-invalid": "off", "plugins/install-refused": "off" } }] };';
    expect(placesOf(project({ ...BOTH_BROKEN, "skillcheck.config.ts": config }).json())).toEqual([COMMA_FINDING]);
  });

  test("is shown and fixed in the editor, from the unsaved text", async () => {
    const editor = await Editor.start(project(repository()).root);
    onTestFinished(async () => expect(await editor.stop()).toBe(0));
    expect(await editor.open(SEA, WITH_COMMA)).toMatchObject([{ code: "plugins/json-invalid" }]);
    const [fixAll] = await editor.actions(SEA, 1, ["source.fixAll"]);
    expect(await editor.apply(SEA, fixAll)).toEqual([]);
    expect(editor.textOf(SEA)).toBe(SOUND);
  });
});

test("--changed takes the plugin whose manifest changed, with its skills", () => {
  const { root, write, json } = project({ ...BOTH_BROKEN, [SEA]: SOUND });
  for (const args of [
    ["init", "-q"],
    ["add", "."],
    ["commit", "-qm", "Add plugins"],
  ]) {
    execFileSync("git", ["-c", "user.name=t", "-c", "user.email=t@example.invalid", ...args], { cwd: root });
  }
  expect(json(["--changed"]).report).toMatchObject({ findings: [], skills: [] });
  write({ [SEA]: WITH_COMMA });
  const outcome = json(["--changed"]);
  expect(placesOf(outcome)).toEqual([COMMA_FINDING]);
  expect(outcome.report.skills).toMatchObject([{ name: "tide-table" }]);
});

test("a plugin's commands are checked, and no other folder of that name", () => {
  const { report } = project(
    repository({
      [SEA]: '{ "name": "sea", "commands": ["./more/reef.md"] }',
      "sea/commands/moor.md": COMMAND,
      "sea/commands/README.md": "# Commands\n",
      "sea/more/reef.md": COMMAND,
      "sea/docs/commands/moor.md": COMMAND,
      "commands/moor.md": COMMAND,
    }),
  ).json();
  const commands = report.skills.filter(({ kind }) => kind === "command");
  expect(commands.map(({ path }) => path)).toEqual(["sea/commands/moor.md", "sea/more/reef.md"]);
  expect(commands[0].findings).toContainEqual(expect.objectContaining({ rule: "spec/frontmatter-invalid" }));
});

test.each([[["score"]], [["route", "tides"]]])("%j still needs a skill", (args) => {
  const { status, stderr } = project({ [SEA]: SOUND }).run(args);
  expect([status, stderr]).toEqual([2, expect.stringContaining("No skills found")]);
});

test("another tool's plugin.json is left alone", () => {
  const files = { "skills/tide-table/SKILL.md": skillText(), "panel/plugin.json": "{ id: 1 }" };
  expect(project(files).json().report.findings).toEqual([]);
});

test("a skill is only perhaps unreached where its host looks in a folder that a build fills", () => {
  const files = {
    ".git/HEAD": "ref: refs/heads/main\n",
    ".codex-plugin/plugin.json": '{ "name": "sea", "skills": "./packed/" }',
    "skills/tide-table/SKILL.md": skillText(),
  };
  const found = (more) => project({ ...files, ...more }).json(["--rule", "plugins/skill-unreached"]).found;
  expect(found({})).toEqual(["plugins/skill-unreached:warning:1"]);
  expect(found({ ".gitignore": "packed/\n" })).toEqual(["plugins/skill-unreached:suggestion:1"]);
});
