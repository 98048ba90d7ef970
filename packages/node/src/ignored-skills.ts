import {
  entriesOf,
  joinPath,
  mainPathOf,
  NEVER_SEARCHED,
  singleFileLayout,
  skillFileIn,
  type Discovery,
  type FileTree,
} from "@skillcheck/core";

/**
 * An ignored folder may be a huge build. The count gives up after this many folders without a skill, shallowest first.
 */
const MOST_EMPTY_FOLDERS = 200;

/** How many skills and commands the ignore rules hid. An ignored link to a skill that was found does not count. */
export function countIgnored(tree: FileTree, { sources, neighbours = [], ignored = [] }: Discovery): number {
  if (ignored.length === 0) return 0;
  const mainFiles = ignored.flatMap(({ path, isFolder }) => (isFolder ? mainFilesBelow(tree, path) : path));
  const hidden = new Set(mainFiles.flatMap((file) => tree.realPath(file) ?? []));
  if (hidden.size > 0)
    for (const source of [...sources, ...neighbours]) hidden.delete(tree.realPath(mainPathOf(source)) ?? "");
  return hidden.size;
}

function mainFilesBelow(tree: FileTree, top: string): string[] {
  const found: string[] = [];
  const queue = [top];
  let left = MOST_EMPTY_FOLDERS;
  for (const folder of queue) {
    const skillFile = skillFileIn(tree, folder);
    if (skillFile !== undefined) {
      found.push(joinPath(folder, skillFile));
      continue;
    }
    if (left-- === 0) break;
    for (const { name, type } of entriesOf(tree, folder)) {
      const path = joinPath(folder, name);
      if (type === "file" && singleFileLayout(folder, name)) found.push(path);
      else if (type === "folder" && !NEVER_SEARCHED.has(name)) queue.push(path);
    }
  }
  return found;
}
