// Which variables in a skill's text the repository's own programs fill in: its build, its installer or its runtime.
import {
  keysMatching,
  MOST_PROGRAMS,
  namesSkillFile,
  programsIn,
  repositoryAround,
  startOfProgram,
} from "./own-programs.js";
import { perFolder } from "./per-folder.js";
import type { Skill } from "./skill.js";

const NAME = String.raw`([A-Z][A-Z\d_]{0,60})`;
const WHOLE_STRING = String.raw`["']\$\{?${NAME}\}?["']`;
/** Each has the variable's name as its only group that matches. A script's use of its own variable is none of them. */
const SETS = [
  // {"${TIDES}": folder}
  `${WHOLE_STRING}:`,
  // text.replace("${TIDES}", folder), and strings.ReplaceAll(text, "${TIDES}", folder)
  String.raw`(?:[rR]eplace(?:_?[aA]ll)?|gsub)\((?:\w{1,40}, )?${WHOLE_STRING}`,
  // text.replace(/\$\{TIDES\}/g, folder), and sed "s|\${TIDES}|$folder|"
  String.raw`(?:\bs[|#@/]|(?:\bsub|[rR]eplace(?:All)?)\(r?["'/])\\\$\\?\{?${NAME}`,
  // env["TIDES"] = folder, and process.env.TIDES = folder
  String.raw`[eE]nv(?:iron)?(?:\[["']${NAME}["']\]|\.${NAME}) ?=(?!=)`,
  // os.Setenv("TIDES", folder), and command.env("TIDES", folder)
  String.raw`(?:[sS]et_?[eE]nv|\.env)\(["']${NAME}["'],`,
].map((source) => new RegExp(source, "g"));

function variablesSetBy(program: string, code: string): string[] {
  if (!namesSkillFile(code) && !/skill/i.test(program)) return [];
  return SETS.flatMap((pattern) => keysMatching(code, pattern));
}

const variablesSetIn = perFolder((tree, root): ReadonlySet<string> => {
  const programs = programsIn(tree, root).slice(0, MOST_PROGRAMS);
  // Copies, since a piece of the text would keep all of it in memory.
  return new Set(programs.flatMap((path) => structuredClone(variablesSetBy(path, startOfProgram(tree, root, path)))));
});

/** Whether a program of the skill's repository replaces the variable in skills, or sets it for their commands. */
export function isVariableSetByProgram(skill: Skill, name: string): boolean {
  const root = repositoryAround(skill);
  return root !== undefined && variablesSetIn(skill.source.tree, root).has(name);
}
