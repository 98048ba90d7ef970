import { roleOf } from "@skillcheck/analysis";
import { cachedView, type Skill, type SkillFile } from "@skillcheck/core";

const FOR_PEOPLE =
  /(?:^|[/_-])(?:readme|licen[cs]e|copying|notices?|changelog|changes|release-?notes|history|contributing|authors|code_of_conduct|ofl)(?:[._-][^/]*)?$/i;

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
