import { skillOf } from "@skillcheck/testing";
import { expect, test } from "vitest";
import { isInstalledWhole } from "../src/index.js";

test.each([
  [true, "git clone https://tides.invalid/skills ~/.claude/skills"],
  [true, 'ln -s "$PWD/skills" ~/.claude/skills'],
  [true, "A symlink: `.claude/skills/` → `skills/`"],
  [true, "A symlink: ~/.codex/skills/ -> this folder"],
  [true, "`~/.agents/skills/` is a symlink to this folder."],
  [false, 'ln -s "$PWD/skills/tide-table" ~/.claude/skills/'],
  [false, "Put a symlink to each skill into `~/.claude/skills/`."],
  [false, 'ln -s "$PWD/skills/tide-table" ~/.claude/skills/tide-table'],
])("installed whole is %s where the README says: %s", (isWhole, readme) => {
  const skill = skillOf({ path: "skills/tide-table/SKILL.md", repository: { "README.md": readme } });
  expect(isInstalledWhole(skill)).toBe(isWhole);
});
