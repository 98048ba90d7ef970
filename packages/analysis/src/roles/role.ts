import {
  cachedView,
  isCodeName,
  joinPath,
  parentOf,
  roleOfPath,
  type FileRole,
  type Skill,
  type SkillFile,
} from "@skillcheck/core";
import { hookHandlersOf } from "../claude-code/hook-handlers.js";

const TEST_CODE = /\b(?:import (?:pytest|unittest)|from (?:pytest|unittest)|node:test|describe\(|def test_|assert)/;
const RUN_COMMAND = /\b(?:[Rr]un|[Ee]xecute|python3?|bash|sh|zsh|node|bun|tsx|ruby|pwsh) [`"]?\S*$/;

const hasShebang = (file: SkillFile): boolean => file.extension === "" && file.read(200).passage.text.startsWith("#!");

/** `test-tides.sh` beside `tides.sh`. */
function isNamedAfterScript(skill: Skill, { path, name }: SkillFile): boolean {
  const subject = name.replace(/^tests?[-_]|[-_]tests?(?=\.)/i, "");
  return subject !== name && skill.file(joinPath(parentOf(path), subject)) !== undefined;
}

function isRunByHook(skill: Skill, { path }: SkillFile): boolean {
  return hookHandlersOf(skill).some(({ command, args }) => [command, ...args].some((it) => it?.text.includes(path)));
}

/** Whether SKILL.md itself says to run the file. `isRunBySkill` also follows references and scripts. */
export function isToldToRun(skill: Skill, { path }: SkillFile): boolean {
  return skill.main.passage.findAll(path).some(({ before }) => RUN_COMMAND.test(before));
}

function findRole(skill: Skill, file: SkillFile): FileRole {
  if (file === skill.main) return "main";
  const isCode = isCodeName(file.path) || hasShebang(file);
  const isTestCode = (): boolean => TEST_CODE.test(file.text) || isNamedAfterScript(skill, file);
  const role = roleOfPath(file.path, { isCode, isTestCode });
  if (!isCode) return role === "main" ? "reference" : role;
  if (isRunByHook(skill, file)) return "hook";
  return role === "asset" && isToldToRun(skill, file) ? "script" : role;
}

const knownRoles = cachedView((_skill: Skill) => new Map<SkillFile, FileRole>());

/** What a file is there for. Its author chose its name, so ask `isRunBySkill` before trusting a test or an asset. */
export function roleOf(skill: Skill, file: SkillFile): FileRole {
  const roles = knownRoles(skill);
  const role = roles.get(file) ?? findRole(skill, file);
  roles.set(file, role);
  return role;
}
