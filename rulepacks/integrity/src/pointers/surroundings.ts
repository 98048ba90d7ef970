import {
  ancestorsOf,
  cachedView,
  entriesOf,
  entryIn,
  joinPath,
  nameOf,
  parentOf,
  relativePath,
  type FileTree,
  type Skill,
} from "@skillcheck/core";

const READ_BYTES = 64 * 1024;

/** The start of a file outside the skill, or "" if it cannot be read. */
export function textAt(tree: FileTree, file: string): string {
  try {
    return new TextDecoder().decode(tree.read(file, READ_BYTES));
  } catch {
    return "";
  }
}

/** Whether a path resolves from a folder of the skill's tree. */
export function existsIn(skill: Skill, folder: string, path: string): boolean {
  return skill.resolve(joinPath(relativePath(skill.source.folder, folder), path)).status === "found";
}

/** The skill's folder and those above it, up to the root of its repository. */
export function foldersAbove({ source: { tree, folder } }: Skill): string[] {
  const folders = ancestorsOf(folder);
  const root = folders.findIndex((path) => entryIn(tree, path, ".git"));
  return root < 0 ? folders : folders.slice(0, root + 1);
}

/** The names of the folders beside the skill's. */
export const siblingsOf = cachedView(({ source: { tree, folder } }: Skill) =>
  entriesOf(tree, parentOf(folder)).flatMap(({ name, type }) =>
    type === "folder" && name !== nameOf(folder) ? name : [],
  ),
);
