// Whether a skill is installed away from its repository, or is run where it lies.
import {
  cachedView,
  isRepositoryRoot,
  joinPath,
  nameOf,
  ownLoaderOf,
  parentOf,
  perFolder,
  relativePath,
  type Skill,
} from "@skillcheck/core";
import { installerIn } from "./installers.js";
import { existsFrom, foldersAbove, holds, textAt } from "./lookups.js";
import { pluginFoldersOf, pluginsOfferedIn } from "./plugins.js";

const HOST_FOLDER = /^.*\/\.[\w-]+(?=\/(?:skills|commands)(?:\/|$))/i;
/** What a program, or a folder in which an agent works, has at its root. A plain collection of skills has none. */
const OF_A_PROJECT = [
  ..."package.json pyproject.toml requirements.txt composer.json Cargo.toml go.mod Gemfile pom.xml Dockerfile".split(
    " ",
  ),
  ..."AGENTS.md CLAUDE.md SOUL.md IDENTITY.md MEMORY.md openclaw.json".split(" "),
];
/** An installer's command, or a copy into another folder. A link there would leave the skill in its repository. */
const INSTALLS_A_SKILL =
  /\bskills? (?:add|install) |\b(?:cp|copy|rsync|install\w*)\b.{1,120}[\s/`"]\.\w+\/skills\b|\b(?:copy|install) (?:\w+ ){0,3}skills (?:in)?to\b/i;
/** A heading, an installer, an upload or a host's folder. There are too many ways to install a skill to know each. */
const ABOUT_INSTALLING =
  /^#.{0,40}(?:install|安装|安裝|インストール|설치)|\b(?:skills(?:@\w+)? add|clawd?hub|upload)\b|\.\w+[\\/]skills\b/im;
const IS_A_COLLECTION = /\b(?:collection|catalog(?:ue)?) of (?:[\w-]+,? ){0,5}skills\b/i;
const NAMES_A_HOSTS_FOLDER = /["'/]\.(?:agents|claude|codex|cursor)(?:\/|["'], ["'])skills\b/;

const offersSkills = perFolder((tree, folder) => {
  const readme = textAt(tree, joinPath(folder, "README.md"));
  return (
    INSTALLS_A_SKILL.test(readme) ||
    IS_A_COLLECTION.test(readme) ||
    NAMES_A_HOSTS_FOLDER.test(installerIn(tree, folder))
  );
});

const speaksOfInstalling = perFolder((tree, folder) =>
  ["README.md", "readme.md"].some((name) => ABOUT_INSTALLING.test(textAt(tree, joinPath(folder, name)))),
);

/**
 * Whether a folder is the root of a program, or one in which agents work. A marketplace counts, since a skill that none
 * of its plugins holds is for work on the marketplace itself.
 */
export const isProjectRoot = perFolder(
  (tree, folder) => OF_A_PROJECT.some((name) => holds(tree, folder, name)) || pluginsOfferedIn(tree, folder).length > 0,
);

/** The folder that holds `skills/`, and those above it. */
function homesOf(skill: Skill): readonly string[] {
  const folders = foldersAbove(skill);
  const skills = folders.findIndex((folder) => nameOf(folder) === "skills");
  return skills === -1 ? [] : folders.slice(skills + 1);
}

/** A skill in a project's `.claude/skills` or the like is used where it lies, and may rely on that project. */
export const isUsedInPlace = (skill: Skill): boolean => HOST_FOLDER.test(skill.source.folder);

/**
 * Whether a plugin, a README or an installer offers the skill for installing. An application that loads skills itself
 * has a README that tells how to install other skills into it.
 */
export const isOffered = (skill: Skill): boolean =>
  pluginFoldersOf(skill).length > 0 ||
  (homesOf(skill).some((folder) => offersSkills(skill.source.tree, folder)) && ownLoaderOf(skill) === undefined);

/**
 * Whether the skill lies in a repository that says nothing of installing it, as with one person's own collection. Nothing is
 * known of a folder that has no repository around it.
 */
export function isKeptForOwnUse(skill: Skill): boolean {
  const { tree } = skill.source;
  const folders = foldersAbove(skill);
  return (
    pluginFoldersOf(skill).length === 0 &&
    folders.some((folder) => isRepositoryRoot(tree, folder)) &&
    ![skill.source.folder, ...folders].some((folder) => offersSkills(tree, folder) || speaksOfInstalling(tree, folder))
  );
}

/** Whether a project's own command has the agent read the skill where it lies. */
function isReadByCommand({ source: { tree, folder } }: Skill, project: string): boolean {
  const command = `.claude/commands/${nameOf(folder)}.md`;
  const path = `${relativePath(project, folder)}/SKILL.md`;
  return existsFrom(tree, project, command) && textAt(tree, joinPath(project, command)).includes(path);
}

/**
 * The root of the project in which the skill is run: the one around its host's folder, one whose command reads it, or else
 * the program or the workspace around its `skills/`, unless something offers the skill for installing.
 */
export const projectOf = cachedView((skill: Skill): string | undefined => {
  const { tree, folder } = skill.source;
  const hostFolder = HOST_FOLDER.exec(folder)?.[0];
  if (hostFolder !== undefined) return parentOf(hostFolder);
  const homes = homesOf(skill);
  const reader = pluginFoldersOf(skill).length === 0 ? homes.find((each) => isReadByCommand(skill, each)) : undefined;
  if (reader !== undefined) return reader;
  if (isOffered(skill)) return undefined;
  // Without a `skills/` to go by, only a marketplace that leaves the skill out shows that it is not for installing.
  return homes.length > 0
    ? homes.find((each) => isProjectRoot(tree, each))
    : foldersAbove(skill).find((each) => pluginsOfferedIn(tree, each).length > 0);
});
