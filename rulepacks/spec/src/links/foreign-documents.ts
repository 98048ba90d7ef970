// Documents whose links start from somewhere other than the skill.
import { originOfCopy, type Skill, type SkillFile } from "@skillcheck/core";

/** Fields of the frontmatter that only a site's generator reads. */
const FOR_A_GENERATOR =
  /^---\n(?:(?!---).*\n){0,20}?(?:sidebar\w{0,10}|slug|permalink|nav_order|weight|layout|ms\.\w{1,20}):/;
const TITLE_OF_MODEL = /^\s*# [^\n]{0,80}\b(?:template|skeleton|output format)(?= ?[\n:(—–])/i;

/** A README in a folder of its own or with a further word in its name, and whatever lies in a cache. */
const TAKEN_OVER = /\/readme\.md$|(?:^|\/)(?:readme[._-][\w-]{2,7}|\w{1,20}[_-]readme)\.md$|(?:^|\/)\.?cache\//i;

/** Whether a document seems to be another project's, or a translation for visitors, and SKILL.md does not name it. */
export const isTakenOver = ({ main }: Skill, { path }: SkillFile): boolean =>
  TAKEN_OVER.test(path) && !main.text.includes(path) && !/^references?\/readme\.md$/i.test(path);

export const isPageOfSite = (file: SkillFile): boolean =>
  originOfCopy(file) !== undefined || FOR_A_GENERATOR.test(file.text);

/** Whether a document is, by its title, a model of one that the agent writes. */
export const isModelDocument = ({ text }: SkillFile): boolean => TITLE_OF_MODEL.test(text);
