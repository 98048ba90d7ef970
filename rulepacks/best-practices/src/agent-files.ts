import { isRecord, isRunBySkill, roleOf } from "@skillcheck/analysis";
import { cachedView, originOfCopy, type Skill, type SkillFile } from "@skillcheck/core";
import { leadsTo } from "./file-mentions.js";

const FOR_PEOPLE =
  /(?:^|[/_-])(?:readme|licen[cs]e|copying|notices?|changelog|changes|release-?notes|history|contributing|authors|credits|acknowledge?ments|attributions?|code_of_conduct|ofl)(?:[._-][^/]*)?$/i;

export const isHidden = (path: string): boolean => /(?:^|\/)(?:\.|__pycache__)/.test(path);

/** Whether a file is meant for the agent, and not for people, a host or a test runner. */
export function isForAgent(skill: Skill, file: SkillFile): boolean {
  if (isHidden(file.path) || FOR_PEOPLE.test(file.path)) return false;
  return !["test", "evaluation", "manifest"].includes(roleOf(skill, file));
}

/** The supporting Markdown that instructs the agent. Templates and samples speak of the user's project instead. */
export const guidesOf = cachedView((skill: Skill): readonly SkillFile[] =>
  skill.supportingFiles.filter(
    (file) => file.isMarkdown && roleOf(skill, file) === "reference" && isForAgent(skill, file),
  ),
);

/**
 * Whether a guide is among the skill's working instructions, so that a fault in it is worth a warning. Notes that
 * SKILL.md does not lead to are not, nor copied documentation, which says so or lies deep in folders.
 */
export function isInstruction(skill: Skill, file: SkillFile): boolean {
  if (file === skill.main) return true;
  const isDeep = file.path.split("/").length > 3 && !skill.main.text.includes(file.name);
  return !isDeep && originOfCopy(file) === undefined && !isRecord(skill, file);
}

/** Whether a script is among the skill's tools. One that lies about unnamed is mostly left over from a single use. */
export function isTool(skill: Skill, file: SkillFile): boolean {
  return file.path.startsWith("scripts/") || leadsTo(skill.main, file) || isRunBySkill(skill, file);
}
