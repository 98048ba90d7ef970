import { roleOf, workingScriptsOf } from "@skillcheck/analysis";
import { nameOf, type Skill, type SkillFile } from "@skillcheck/core";
import { documentedStarts } from "./documented-starts.js";

/** Where skills keep the scripts that they run. */
export const IN_USUAL_PLACE = /^(?:[^/]+$|(?:scripts|bin|lib|src|hooks|tools)\/)/i;

/** Code in another folder that the text only names is as often there to be read, or copied into the user's project. */
function isEntryPoint(skill: Skill, file: SkillFile): boolean {
  const asModule = `-m ${file.path.replace(/\.py$/, "").replaceAll("/", ".")}`;
  const isNamedIn = ({ name, text }: SkillFile): boolean =>
    (text.includes(file.name) && (name === "package.json" || IN_USUAL_PLACE.test(file.path))) ||
    text.includes(asModule);
  return (
    roleOf(skill, file) === "hook" ||
    skill.files.filter(({ name, isMarkdown }) => isMarkdown || name === "package.json").some(isNamedIn) ||
    documentedStarts(skill, ({ path }) => nameOf(path) === file.name).length > 0
  );
}

/**
 * Whether the skill starts the script, or one that leads to it. For `isRunBySkill` it is enough that any other script
 * does, even one that nothing starts.
 */
export function isShownToRun(skill: Skill, file: SkillFile): boolean {
  const scripts = workingScriptsOf(skill);
  const leading = new Set([file]);
  // A set's loop also visits what is added on the way.
  for (const each of leading) {
    if (isEntryPoint(skill, each)) return true;
    for (const script of scripts) {
      if (script.file.text.includes(each.name) || script.imports.some((imported) => imported.file === each))
        leading.add(script.file);
    }
  }
  return false;
}
