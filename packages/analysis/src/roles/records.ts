import type { Skill, SkillFile } from "@skillcheck/core";

const RECORD_NAME =
  /(?:^|[-_. ])(?:change-?log|history|release-?notes|backup|summary|roadmap|todo|bak|orig)(?:[-_. ]|$)|^\d{4}-\d\d-\d\d/i;
const RECORD_FOLDER = /(?:^|\/)[._]?(?:backups?|archived?|old|legacy|deprecated|plans|reports|history|logs)\//i;
const GUIDE_PLACE = /^(?:references?|resources)\/|^readme\b/i;

/**
 * Whether a document records past or planned work, as a backup, a report or a list of tasks does, so that nobody runs
 * its commands. That is also taken of one outside the references which SKILL.md names neither by itself nor by its folder.
 */
export function isRecord({ main }: Skill, { path, name }: SkillFile): boolean {
  if (RECORD_NAME.test(name) || RECORD_FOLDER.test(path)) return true;
  const folder = path.slice(0, path.indexOf("/") + 1);
  return !GUIDE_PLACE.test(path) && !main.text.includes(name) && (folder === "" || !main.text.includes(folder));
}
