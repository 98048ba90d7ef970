// Whether a skill in a repository's `skills/` is installed from there, or works where it lies.
import { cachedView, joinPath, nameOf, parentOf, type Skill } from "@skillcheck/core";
import { isUsedInPlace, pluginsAround } from "./installation.js";
import { existsFrom, foldersAbove, holds, perFolder, textAt } from "./lookups.js";

/** What an agent that lives in a folder keeps there. */
const OF_A_WORKSPACE = ["SOUL.md", "IDENTITY.md", "MEMORY.md"];
const MANIFESTS = ["package.json", "pyproject.toml", "requirements.txt", "Cargo.toml", "go.mod"];
const CODE_FOLDERS = ["src", "app", "backend", "server"];
const INSTRUCTIONS = ["AGENTS.md", "CLAUDE.md"];
/** An installer's command, or a copy into a host's folder. A link there would leave the skill in its repository. */
const INSTALLS_A_SKILL = /\bskills? (?:add|install) |\b(?:cp|copy|rsync)\b.{1,120}[\s/`"]\.\w+\/skills\b/i;

const offersSkills = perFolder((tree, folder) => INSTALLS_A_SKILL.test(textAt(tree, joinPath(folder, "README.md"))));

const holdsInstructions = perFolder((tree, folder) => INSTRUCTIONS.some((name) => holds(tree, folder, name)));

const isProjectRoot = perFolder((tree, folder) => {
  const hasAny = (names: readonly string[]): boolean => names.some((name) => holds(tree, folder, name));
  return hasAny(OF_A_WORKSPACE) || (hasAny(MANIFESTS) && hasAny(CODE_FOLDERS));
});

/** The folder that holds `skills/`, and those above it. */
const homesOf = cachedView((skill: Skill): readonly string[] => {
  const folders = foldersAbove(skill);
  const skills = folders.findIndex((folder) => nameOf(folder) === "skills");
  return skills === -1 ? [] : folders.slice(skills + 1);
});

/** Whether a plugin or a README offers the skill for installing. */
export const isOffered = (skill: Skill): boolean =>
  pluginsAround(skill).length > 0 || homesOf(skill).some((folder) => offersSkills(skill.source.tree, folder));

/** The root of the application or the agent's workspace that the skill is a part of. Its skills are run from there. */
const projectOf = (skill: Skill): string | undefined =>
  isOffered(skill) ? undefined : homesOf(skill).find((folder) => isProjectRoot(skill.source.tree, folder));

export const isPartOfProject = (skill: Skill): boolean => projectOf(skill) !== undefined;

/** A skill that uses the code of a repository in which agents work is mostly meant to stay there. */
export function mayRelyOnRepository(skill: Skill): boolean {
  const [home] = homesOf(skill);
  if (home === undefined || isOffered(skill)) return false;
  return isPartOfProject(skill) || holdsInstructions(skill.source.tree, home);
}

/** Whether the skill works in the project around it, and a path leads to something from that project's root. */
export function isInOwnProject(skill: Skill, path: string): boolean {
  const root = rootOf(skill);
  return root !== undefined && existsFrom(skill.source.tree, root, path);
}

function rootOf(skill: Skill): string | undefined {
  if (!isUsedInPlace(skill)) return projectOf(skill);
  const hostFolder = foldersAbove(skill).find((folder) => nameOf(folder).startsWith("."));
  return hostFolder && parentOf(hostFolder);
}
