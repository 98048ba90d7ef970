import { isInAgentsView, type Skill, type SkillFile } from "@skillcheck/core";

const RECORD_NAME =
  /(?:^|[-_. ])(?:change-?log|history|release-?notes|backup|summary|roadmap|deprecated|todo|bak|orig)(?:[-_. ]|$)|^\d{4}-\d\d-\d\d/i;
/** The requirements, the architecture and the plan by which the skill was built. */
const DESIGN_PAPER = /^(?:PRD|ARD|ADR|PLAN)\.md$/;
const RECORD_FOLDER = /(?:^|\/)[._]?(?:backups?|archived?|old|legacy|deprecated|plans|reports|history|logs)\//i;

/** Whether SKILL.md has the document's folder only in the paths of files that the skill lacks, as in `docs/manual.pdf`. */
function onlySharesFolderName(skill: Skill, { path, name }: SkillFile): boolean {
  if (!path.startsWith("docs/") || skill.main.text.includes(name)) return false;
  const written = skill.main.text.match(/\bdocs\/[\w./-]*/g) ?? [];
  return written.every((each) => skill.resolve(each.replace(/\.$/, "")).status !== "found");
}

/**
 * Whether a document records past or planned work, as a backup, a report or a list of tasks does, so that nobody runs
 * its commands. That is also taken of one that the agent is not led to, unless it is the README.
 */
export function isRecord(skill: Skill, file: SkillFile): boolean {
  const isNamedAsOne = RECORD_NAME.test(file.name) || DESIGN_PAPER.test(file.path) || RECORD_FOLDER.test(file.path);
  if (isNamedAsOne || onlySharesFolderName(skill, file)) return true;
  return !isInAgentsView(skill, file) && !/^readme\b/i.test(file.path);
}
