// Whether a skill in a repository's `skills/` is installed from there, or works where it lies.
import { cachedView, entryIn, joinPath, nameOf, parentOf, type Skill } from "@skillcheck/core";
import { isUsedInPlace, pluginsAround } from "./installation.js";
import { existsFrom, foldersAbove, textAt } from "./lookups.js";

/** What an agent that lives in a folder keeps there. */
const OF_A_WORKSPACE = ["SOUL.md", "IDENTITY.md", "MEMORY.md"];
const MANIFESTS = ["package.json", "pyproject.toml", "requirements.txt", "Cargo.toml", "go.mod"];
const CODE_FOLDERS = ["src", "app"];
const INSTRUCTIONS = ["AGENTS.md", "CLAUDE.md"];

/** The folder that holds `skills/`, unless a plugin or the README there offers the skill for installing. */
const homeOf = cachedView((skill: Skill): string | undefined => {
  const skills = foldersAbove(skill).find((folder) => nameOf(folder) === "skills");
  if (skills === undefined || pluginsAround(skill).length > 0) return undefined;
  const home = parentOf(skills);
  return textAt(skill.source.tree, joinPath(home, "README.md")).includes("skills add ") ? undefined : home;
});

function homeHasAny(skill: Skill, names: readonly string[]): boolean {
  const home = homeOf(skill);
  return home !== undefined && names.some((name) => entryIn(skill.source.tree, home, name));
}

/** An application's skills, and those of an agent's workspace, are run from its root. */
export const isPartOfProject = (skill: Skill): boolean =>
  homeHasAny(skill, OF_A_WORKSPACE) || (homeHasAny(skill, MANIFESTS) && homeHasAny(skill, CODE_FOLDERS));

/** A skill that uses the code of a repository in which agents work is mostly meant to stay there. */
export const mayRelyOnRepository = (skill: Skill): boolean => isPartOfProject(skill) || homeHasAny(skill, INSTRUCTIONS);

/** Whether the skill works in the project around it, and a path leads to something from that project's root. */
export function isInOwnProject(skill: Skill, path: string): boolean {
  const root = rootOf(skill);
  return root !== undefined && existsFrom(skill.source.tree, root, path);
}

function rootOf(skill: Skill): string | undefined {
  if (!isUsedInPlace(skill)) return isPartOfProject(skill) ? homeOf(skill) : undefined;
  const hostFolder = foldersAbove(skill).find((folder) => nameOf(folder).startsWith("."));
  return hostFolder && parentOf(hostFolder);
}
