import { roleOf, workingScriptsOf } from "@skillcheck/analysis";
import { nameOf, parentOf, relativePath, type Skill, type SkillFile } from "@skillcheck/core";
import { documentedStarts } from "./documented-starts.js";

/** Of several files with one name, a command means the one whose whole path it gives. */
function isMeantBy(skill: Skill, path: string, file: SkillFile): boolean {
  if (nameOf(path) !== file.name) return false;
  const spelt = skill.supportingFiles.filter((each) => `/${path}`.endsWith(`/${each.path}`));
  return spelt.length === 0 || spelt.includes(file);
}

const isInPackage = (manifest: SkillFile, file: SkillFile): boolean =>
  file.path.startsWith(parentOf(manifest.path)) &&
  manifest.text.includes(relativePath(`/${parentOf(manifest.path)}`, `/${file.path}`));

/** Code that the text only names is as often there to be read, or copied into the user's project. */
function isEntryPoint(skill: Skill, file: SkillFile): boolean {
  const asModule = `-m ${file.path.replace(/\.py$/, "").replaceAll("/", ".")}`;
  return (
    roleOf(skill, file) === "hook" ||
    skill.files.some((each) =>
      each.name === "package.json" ? isInPackage(each, file) : each.isMarkdown && each.text.includes(asModule),
    ) ||
    documentedStarts(skill, ({ path }) => isMeantBy(skill, path, file)).length > 0
  );
}

/**
 * Whether a command or a hook starts the script, or one that imports or runs it. For `isRunBySkill` it is enough that
 * any other script names it, even one that nothing starts.
 */
export function isShownToRun(skill: Skill, file: SkillFile): boolean {
  const scripts = workingScriptsOf(skill);
  const leading = new Set([file]);
  // A set's loop also visits what is added on the way.
  for (const each of leading) {
    if (isEntryPoint(skill, each)) return true;
    for (const { file: other, language, imports } of scripts) {
      if (language === "shell" ? other.text.includes(each.name) : imports.some((imported) => imported.file === each))
        leading.add(other);
    }
  }
  return false;
}
