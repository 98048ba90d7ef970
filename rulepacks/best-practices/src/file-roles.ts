import { cachedView, type Skill, type SkillFile } from "@skillcheck/core";

const FOR_PEOPLE =
  /(?:^|[/_-])(?:readme|licen[cs]e|copying|notices?|changelog|changes|history|contributing|authors|code_of_conduct|ofl)(?:[._-][^/]*)?$/i;
const TEST_MATERIAL =
  /(?:^|\/)(?:evals?|evaluations?|tests?|__tests__|fixtures?|testdata)\/|(?:^|\/)test[_-]|[._]test\.|\.spec\./i;
const SPECIMEN = /(?:^|\/)assets\/|template|(?:^|\/)(?:examples?|samples?)\//i;

export const isHidden = (path: string): boolean => /(?:^|\/)(?:\.|__pycache__)/.test(path);

/** Whether a file is there for the agent, as against for people, a host or a test runner. */
export function isForAgent({ path }: SkillFile): boolean {
  return !isHidden(path) && !FOR_PEOPLE.test(path) && !TEST_MATERIAL.test(path) && !/^agents\/[^/]+\.ya?ml$/.test(path);
}

/** The supporting Markdown that instructs the agent. Templates and samples speak of the user's project instead. */
export const guidesOf = cachedView((skill: Skill): readonly SkillFile[] =>
  skill.supportingFiles.filter((file) => file.isMarkdown && isForAgent(file) && !SPECIMEN.test(file.path)),
);
