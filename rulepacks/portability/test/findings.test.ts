import { check, definePack, defineRule, memoryTree } from "@skillcheck/core";
import { spec } from "@skillcheck/pack-spec";
import { filesOf, skillText } from "@skillcheck/testing";
import { expect, test } from "vitest";
import { portability } from "../src/index.js";

function checked(sketch, config = {}) {
  const [skill] = check(memoryTree(filesOf(sketch)), { packs: [spec, portability], ...config }).skills;
  return { ...skill, rules: skill.findings.map(({ rule }) => rule) };
}

test("a clean skill loads on the six measured hosts", () => {
  const { hosts, findings } = checked({});
  expect(Object.values(hosts)).toEqual(Array.from({ length: 6 }, () => ({ status: "loads" })));
  expect(findings).toEqual([]);
});

test.each([
  [
    { description: "Use when: asked." },
    "spec/frontmatter-invalid",
    "Copilot CLI and the skills installer drop this skill.",
  ],
  [{ description: "Posts to #sailing." }, "spec/value-truncated", "Every measured host lists this skill without"],
  [{ description: "x".repeat(1025) }, "spec/description-too-long", "Copilot CLI drops this skill."],
  [{ name: "2048" }, "spec/field-type", "Copilot CLI, OpenCode and the skills installer drop"],
  [{ fields: "metadata: harbour" }, "spec/field-type", "Codex drops this skill."],
  [{ description: "" }, "spec/description-missing", "Claude Code and Gemini CLI list it without"],
  [{ content: "---\ndescription: Prints tides.\n---\nTides" }, "spec/name-missing", "Gemini CLI, OpenCode and"],
  [{ content: `\n${skillText()}` }, "spec/frontmatter-not-first", "Claude Code lists it without"],
  [{ content: Buffer.from(`\uFEFF${skillText()}`, "utf16le") }, "spec/encoding", "Codex, Copilot CLI, OpenCode and"],
  [{ path: "skills/tide-table/skill.md" }, "spec/skill-file-name", "Every measured host drops this skill."],
  [{ content: null, files: { "SKILL.md": { link: "gone" } } }, "spec/skill-file-missing", "Every measured host drops"],
  [
    { content: `\uFEFF${skillText()}` },
    "portability/byte-order-mark",
    "Codex and the skills installer drop this skill.",
  ],
])("one fault is one finding, which names the hosts (%#)", (sketch, rule, says) => {
  const { rules, findings } = checked(sketch);
  expect(rules).toEqual([rule]);
  expect(findings[0].message).toContain(says);
});

test("of two faults, each finding has the hosts that stop at it", () => {
  const { findings } = checked({ description: "Use when: asked.", fields: "metadata:\n\towner: harbour" });
  expect(findings.map(({ line, hosts }) => [line, Object.keys(hosts)])).toEqual([
    [3, ["copilot-cli", "skills-cli"]],
    [5, ["codex"]],
  ]);
});

test("another pack's warning is raised for a host that must load the skill", () => {
  const { findings } = checked({ fields: "metadata: harbour" }, { hosts: ["codex"] });
  expect(findings).toMatchObject([{ rule: "spec/field-type", severity: "error", hosts: { codex: "dropped" } }]);
});

test("any pack's rule that declares the cause gets the hosts, in place of a second finding", () => {
  const packsWith = (explains) => {
    const rule = defineRule({
      name: "wordy",
      severity: "warning",
      summary: "The description is short.",
      explains,
      messages: { long: () => "It is long." },
      check: ({ skill, report }) => report("long", skill.field("description")),
    });
    return { packs: [definePack({ name: "acme", rules: [rule] }), portability] };
  };
  const sketch = { description: "x".repeat(1025) };
  const { findings } = checked(sketch, packsWith(["field-too-long"]));
  expect(findings).toMatchObject([{ rule: "acme/wordy", hosts: { "copilot-cli": "dropped" } }]);
  expect(findings[0]).not.toHaveProperty("explains");
  expect(checked(sketch, packsWith([])).rules).toEqual(["acme/wordy", "portability/not-loaded"]);
});

test("a rule that is off is silent, unless a named host drops the skill", () => {
  const sketch = { content: `\uFEFF${skillText()}` };
  const rules = { "portability/byte-order-mark": "off" };
  expect(checked(sketch, { rules }).findings).toEqual([]);
  expect(checked(sketch, { rules, hosts: ["codex"] }).findings).toMatchObject([
    { rule: "portability/not-loaded", severity: "error" },
  ]);
});

test("alone, the pack names a cause itself or adds to the engine's finding", () => {
  const packs = [portability];
  expect(checked({ name: "x".repeat(65) }, { packs }).rules).toEqual(["portability/not-loaded"]);
  expect(checked({ content: "Tides" }, { packs }).findings).toMatchObject([
    { rule: "skillcheck/not-checked", hosts: { codex: "dropped", "claude-code": "degraded" } },
  ]);
});

test("hosts that are known from their docs are judged only when named, and say so", () => {
  const sketch = { path: "skills/tides/SKILL.md" };
  expect(checked(sketch).hosts.cursor).toBeUndefined();
  const { hosts, findings } = checked(sketch, { hosts: ["cursor", "claude-upload"] });
  expect([hosts.cursor.status, hosts["claude-upload"].status]).toEqual(["dropped", "loads"]);
  expect(findings).toMatchObject([{ message: expect.stringContaining("Cursor (by its docs) drops this skill.") }]);
});

test("a command needs no fields and has one host, which drops a flat file", () => {
  expect(checked({ path: ".claude/commands/ebb.md", content: "Say when." }).hosts).toEqual({
    "claude-code": { status: "loads" },
  });
  expect(checked({ path: ".claude/skills/ebb.md" }).hosts).toMatchObject({ "claude-code": { status: "dropped" } });
});

test("a degraded verdict says what the host has instead", () => {
  const { hosts } = checked({ content: "---\nname: tide-table\n---\n# Tides\n\nList them.\n" });
  expect([hosts["claude-code"].sees, hosts["copilot-cli"].sees, hosts.opencode.sees]).toEqual([
    "Tides",
    "List them.",
    "",
  ]);
});

test("a skill that is hidden from the menu, or waits for a path, still loads on Claude Code", () => {
  expect(checked({ fields: "user-invocable: false\npaths: src/**" }).hosts["claude-code"]).toEqual({ status: "loads" });
});

test.each([
  [".claude/skills/sea/tides/SKILL.md", "---\nname: tides\ndescription: Prints tides.\n---\n", ["96acfd158630ef82"]],
  [".claude/skills/tides.md", "---\nname: tides\ndescription: Prints tides.\n---\n", ["6d34a8224162f693"]],
  ["tides/SKILL.md", "---\nname: tides\n---\n", ["59674cc949aaf96c"]],
  ["tides/SKILL.md", "---\ndescription: Prints tides.\n---\n", ["c290ef5eb5e4b8b9"]],
  ["tides/skill.md", "---\nname: tides\ndescription: Prints tides.\n---\n", ["d9c88b22d32bf032"]],
])("a finding about a whole file keeps the fingerprint that baselines store (%#)", (path, text, fingerprints) => {
  const [{ findings }] = check(memoryTree({ [path]: text }), { packs: [portability] }).skills;
  expect(findings.map(({ fingerprint }) => fingerprint)).toEqual(fingerprints);
});

test.each([
  ["a project", ".claude/skills", "dropped"],
  ["a plugin that only its marketplace declares", "skills", "loads"],
])("Claude Code and a skill that is named like one of its own, in %s", (_, folder, status) => {
  const repository = { ".claude-plugin/marketplace.json": '{"plugins": [{"name": "sea", "source": "./"}]}' };
  const { hosts } = checked({ name: "claude-api", path: `${folder}/claude-api/SKILL.md`, repository });
  expect(hosts["claude-code"].status).toBe(status);
});

test("a skill inside another is one finding, and each host's verdict keeps its own reason", () => {
  const files = {
    ".claude/skills/sea/SKILL.md": skillText({ name: "sea" }),
    ".claude/skills/sea/tide-table/SKILL.md": skillText(),
  };
  const { skills } = check(memoryTree(files), { packs: [portability] });
  const { findings, hosts } = skills.find(({ name }) => name === "tide-table");
  expect(findings).toMatchObject([{ message: expect.stringContaining("Claude Code and Copilot CLI drop") }]);
  expect(hosts["copilot-cli"].reason).toContain("inside the skill");
});
