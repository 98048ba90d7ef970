// Looks at files outside the skill's folder.
import {
  ancestorsOf,
  cachedView,
  entriesNamed,
  isRepositoryRoot,
  joinPath,
  peek,
  perFolder,
  relativePath,
  skillFileIn,
  type FileTree,
  type Skill,
} from "@skillcheck/core";

/** How far above a skill its repository is taken to reach where there is no `.git`, as in a download. */
const MOST_LEVELS = 4;
const READ_BYTES = 64 * 1024;

export function holds(tree: FileTree, folder: string, name: string): boolean {
  return entriesNamed(tree, folder, name).some(
    (entry) => entry.type !== "dangling" && entry.name.normalize() === name.normalize(),
  );
}

/** Whether there is something at a path that starts from a folder which is known to be there. */
export function existsFrom(tree: FileTree, folder: string, path: string): boolean {
  let reached = folder;
  for (const name of (path.includes("..") ? relativePath(folder, joinPath(folder, path)) : path).split("/")) {
    if (name !== "" && name !== "." && name !== ".." && !holds(tree, reached, name)) return false;
    reached = joinPath(reached, name);
  }
  return true;
}

/** Whether there is something at an absolute path. */
export function exists({ source: { tree, folder } }: Skill, path: string): boolean {
  return existsFrom(tree, folder, relativePath(folder, path));
}

export const isSkillFolder = perFolder((tree, folder) => skillFileIn(tree, folder) !== undefined);

/** The start of a file, or "" if it cannot be read. */
export const textAt = (tree: FileTree, file: string, bytes = READ_BYTES): string => peek(tree, file, bytes);

/** The skill's folder and those above it, up to its repository's root. Without a `.git` that is all of them. */
export const foldersUpToRoot = cachedView(({ source: { tree, folder } }: Skill): readonly string[] => {
  const folders = ancestorsOf(folder);
  const root = folders.findIndex((each) => isRepositoryRoot(tree, each));
  return root === -1 ? folders : folders.slice(0, root + 1);
});

/** The folders above the skill that are taken to be its repository's, nearest first. */
export const foldersAbove = cachedView((skill: Skill): readonly string[] => {
  const folders = foldersUpToRoot(skill);
  const hasRoot = isRepositoryRoot(skill.source.tree, folders.at(-1) ?? "");
  return folders.slice(1, hasRoot ? undefined : MOST_LEVELS + 1);
});
