// Documents whose links start from somewhere other than the skill.
import { originOfCopy, type SkillFile } from "@skillcheck/core";

/** Fields of the frontmatter that only a site's generator reads. */
const FOR_A_GENERATOR =
  /^---\n(?:(?!---).*\n){0,20}?(?:sidebar\w{0,10}|slug|permalink|nav_order|weight|layout|ms\.\w{1,20}):/;
const TITLE_OF_MODEL = /^\s*# [^\n]{0,80}\b(?:template|skeleton|output format)(?= ?[\n:(—–])/i;

/** A README that was translated for a project's visitors, or taken over from another project. */
const README_OF_PROJECT = /^(?:readme[._-][a-z]{2}(?:[_-][a-z]{2,4})?|(?:upstream|original)[_-]readme)\.md$/i;

export const isProjectsReadme = ({ name }: SkillFile): boolean => README_OF_PROJECT.test(name);

export const isPageOfSite = (file: SkillFile): boolean =>
  originOfCopy(file) !== undefined || FOR_A_GENERATOR.test(file.text);

/** Whether a document is, by its title, a model of one that the agent writes. */
export const isModelDocument = ({ text }: SkillFile): boolean => TITLE_OF_MODEL.test(text);
