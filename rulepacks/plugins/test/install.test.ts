import { check, memoryTree } from "@skillcheck/core";
import { portability } from "@skillcheck/pack-portability";
import { expect, test } from "vitest";
import { marketplaceWith, pluginWith } from "../src/example-repository.js";
import { plugins } from "../src/index.js";

const skill = (name = "tides") => ({
  [`skills/${name}/SKILL.md`]: `---\nname: ${name}\ndescription: Prints tides.\n---\nAsk.\n`,
});
const installOf = (files) => check(memoryTree(files), { packs: [portability, plugins] }).skills[0].install;

test("a skill outside any plugin has no verdict", () => {
  expect(installOf(skill())).toBeUndefined();
});

test("each host's verdict has its own cause", () => {
  expect(
    installOf({ ...skill(), ...pluginWith({ name: "sky" }), ...marketplaceWith({}, { owner: undefined }) }),
  ).toEqual({
    "claude-code": { status: "dropped", reason: 'marketplace.json has no "owner"' },
    codex: { status: "dropped", reason: 'its plugin is named "sky", but listed as "sea"' },
    "copilot-cli": { status: "dropped", reason: 'marketplace.json has no "owner"' },
  });
});

test("a skill that arrives is dropped where the host cannot read it", () => {
  const install = installOf({ ...pluginWith(), "skills/tides/SKILL.md": `\uFEFF${Object.values(skill())[0]}` });
  expect([install.codex.status, install["copilot-cli"].status]).toEqual(["dropped", "loads"]);
});

test("in a plugin, a skill may have the name of one that Claude Code bundles", () => {
  expect(installOf({ ...skill("claude-api"), ...pluginWith() })["claude-code"].status).toBe("loads");
});

test.each([
  ["club/sea", "loads"],
  ["club/sky", "dropped"],
])("with the remote source %s, the skill of club/sea %s", (repo, status) => {
  const files = {
    ...skill(),
    ...pluginWith({ repository: "https://github.com/club/sea.git" }),
    ...marketplaceWith({ source: { source: "github", repo } }),
  };
  expect(installOf(files)["claude-code"].status).toBe(status);
});

test.each([
  ["an unknown type", (name) => ({ source: "file", path: name })],
  ["a bare path", (name) => name],
  ["an address", (name) => `https://sea.example/${name}.git`],
])("%s in every entry is one finding of the whole pack", (_, sourceOf) => {
  const names = ["sea", "sky", "bay"];
  const files = {
    ...Object.fromEntries(names.map((name) => [`${name}/.claude-plugin/plugin.json`, JSON.stringify({ name })])),
    ...marketplaceWith({}, { plugins: names.map((name) => ({ name, source: sourceOf(name) })) }),
  };
  const { findings } = check(memoryTree(files), { packs: [plugins] });
  expect(findings.filter(({ severity }) => severity === "error")).toMatchObject([
    { rule: "plugins/source-invalid", message: expect.stringContaining("2 more entries") },
  ]);
});

test("sources that are written from a folder above the marketplace are one finding of the whole pack", () => {
  const names = ["sea", "sky", "bay"];
  const [[path, text]] = Object.entries(
    marketplaceWith({}, { plugins: names.map((name) => ({ name, source: `./${name}` })) }),
  );
  const files = {
    ".git/HEAD": "",
    [`registry/${path}`]: text,
    ...Object.fromEntries(names.map((name) => [`${name}/.claude-plugin/plugin.json`, JSON.stringify({ name })])),
  };
  const { findings } = check(memoryTree(files), { packs: [plugins] });
  expect(findings.filter(({ severity }) => severity === "error")).toMatchObject([
    { rule: "plugins/source-missing", message: expect.stringContaining("2 more entries") },
  ]);
});
