// What is installed together with a skill.
import {
  exists,
  existsFrom,
  foldersAbove,
  foldersUpToRoot,
  holds,
  installerIn,
  isInPersonalWorkspace,
  isProjectRoot,
  isSkillFolder,
  pluginFoldersOf,
  pluginsOfferedIn,
  projectOf,
} from "@skillcheck/analysis";
import {
  ancestorsOf,
  cachedView,
  isWithin,
  joinPath,
  nameOf,
  parentOf,
  relativePath,
  type Skill,
} from "@skillcheck/core";
import { isOnlyCloned } from "./offers.js";

const TEST_DATA = /(?:^|\/)(?:fixtures?|testdata|__\w+__)\//;
const NOT_PART_OF_NAME = /^(?:executable_|private_)+|\.(?:example|sample|template|dist|tmpl|j2|in)\b/g;

/** Whether the repository has an installer of its own that names a folder around the path, and so may copy it. */
export function isCopiedByInstaller(skill: Skill, path: string): boolean {
  return foldersAbove(skill).some((root) => {
    const installer = installerIn(skill.source.tree, root);
    return ancestorsOf(parentOf(path)).some(
      (folder) => folder !== root && isWithin(root, folder) && installer.includes(`/${relativePath(root, folder)}`),
    );
  });
}

/** The folders that an installer copies: the skill's own, its plugin's, and that of a skill or an OpenClaw plugin around it. */
export const installedFolders = cachedView((skill: Skill): readonly string[] => {
  const { tree, folder } = skill.source;
  const around = foldersAbove(skill).filter(
    (each) => isSkillFolder(tree, each) || holds(tree, each, "openclaw.plugin.json"),
  );
  return [folder, ...around, ...pluginFoldersOf(skill)];
});

/** Whether a marketplace above the skill offers a plugin that has something at this path. */
export const isInAnyPlugin = (skill: Skill, path: string): boolean =>
  foldersAbove(skill).some((folder) =>
    pluginsOfferedIn(skill.source.tree, folder).some((plugin) => exists(skill, joinPath(plugin, path))),
  );

/** Whether a path resolves from the root of a plugin that holds the skill. A marketplace may offer one inside another. */
export const isInPlugin = (skill: Skill, path: string): boolean =>
  installedFolders(skill)
    .slice(1)
    .some((root) => exists(skill, joinPath(root, path)));

/** A skill among the test data of another one is often a copy of SKILL.md alone, and is never run. */
export function isTestData(skill: Skill): boolean {
  const { tree, folder } = skill.source;
  return (
    TEST_DATA.test(folder) &&
    ancestorsOf(folder).some((above) => TEST_DATA.test(relativePath(above, folder)) && isSkillFolder(tree, above))
  );
}

/** Whether the skill is run in the project or workspace around it, and a path leads to something from a folder on the way to its root. */
export function isInOwnProject(skill: Skill, path: string): boolean {
  const root = projectOf(skill) ?? (isInPersonalWorkspace(skill) ? foldersAbove(skill).at(-1) : undefined);
  return (
    root !== undefined &&
    foldersUpToRoot(skill)
      .slice(1)
      .some((folder) => isWithin(root, folder) && existsFrom(skill.source.tree, folder, path))
  );
}

/** Whether the repository holds nothing but skills: it is no program, and no folder in which agents work. */
export const isInPlainCollection = (skill: Skill): boolean =>
  !foldersAbove(skill).some((folder) => isProjectRoot(skill.source.tree, folder));

/**
 * Whether nobody works in the folder from which the skill is installed: its plugin's, or else its repository. Where
 * someone does, a path that works only there is as often meant so.
 */
export function isOnlyForInstalling(skill: Skill): boolean {
  const plugin = pluginFoldersOf(skill).at(-1);
  const isPlain = plugin === undefined ? isInPlainCollection(skill) : !isProjectRoot(skill.source.tree, plugin);
  return isPlain && !isOnlyCloned(skill);
}

export const isInstalled = (skill: Skill, path: string): boolean =>
  installedFolders(skill).some((folder) => isWithin(folder, path));

/** Whether `.gitignore` or the config leaves the path out. Such a file is built, or made by each user. */
export function isIgnored({ source: { folder, ignores } }: Skill, path: string): boolean {
  return ignores?.(joinPath(folder, path), false) ?? false;
}

/** Whether the skill has a model of the file to copy, or keeps it under a prefix that chezmoi takes off. */
export function isShippedUnderOtherName({ supportingFiles }: Skill, path: string): boolean {
  const wanted = nameOf(path);
  return supportingFiles.some(({ name }) => name !== wanted && name.replace(NOT_PART_OF_NAME, "") === wanted);
}
