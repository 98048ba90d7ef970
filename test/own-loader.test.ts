import { ownLoaderOf } from "@skillcheck/core";
import { skillOf } from "@skillcheck/testing";
import { expect, test } from "vitest";

const CODE = 'open(folder + "/SKILL.md")';
const loaderAmong = (files, path = "skills/tide-table/SKILL.md") =>
  ownLoaderOf(skillOf({ path, repository: { "README.md": "", ...files } }));

test.each([
  "runtime/skill-loader.ts",
  "src/skillLoader.ts",
  "core/skills/registry.py",
  "src/skills/disk_loader.go",
  "pilot/agent/skills.py",
  "src/agents/skills/workspace.ts",
])("%s loads the repository's skills", (path) => {
  expect(loaderAmong({ [path]: CODE })).toBe(path);
});

test.each([
  ["a catalogue's tool", { "scripts/skill_registry.py": CODE }],
  ["a validator", { "src/skills/validate.ts": CODE }],
  ["a loader of something else", { "game/skill_loader.py": "load_archery()" }],
  ["another project among the skills", { "skills/pilot/src/skill_loader.py": CODE }],
  ["a skill's own script", { "skills/tide-table/skill_loader.py": CODE }],
])("%s does not", (_, files) => {
  expect(loaderAmong(files)).toBeUndefined();
});

test("a skill for work on the application, or of a plugin, is another host's", () => {
  const application = { "src/skill-loader.ts": CODE };
  expect(loaderAmong(application, ".claude/skills/tide-table/SKILL.md")).toBeUndefined();
  expect(loaderAmong({ ...application, ".claude-plugin/plugin.json": "{}" })).toBeUndefined();
});
