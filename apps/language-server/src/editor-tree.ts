import { ancestorsOf, byName, nameOf, overlayTree, parentOf, type FileTree, type TreeEntry } from "@skillcheck/core";
import { diskTree } from "@skillcheck/node";
import type { OpenFile } from "./open-files.js";

/** The disk as it would be if every open file were saved. */
export function editorTree(cwd: string, files: readonly OpenFile[]): FileTree {
  const paths = files.map(({ path }) => path);
  return overlayTree(withNewFiles(diskTree(cwd), paths), new Map(files.map(({ path, stored }) => [path, stored])));
}

/** Lists the files that have never been saved, and the folders that saving them would make. */
function withNewFiles(disk: FileTree, files: readonly string[]): FileTree {
  const added = new Map<string, TreeEntry>();
  for (const file of files) {
    for (const path of ancestorsOf(file)) {
      if (disk.realPath(path) !== undefined) break;
      added.set(path, { name: nameOf(path), type: path === file ? "file" : "folder", isLink: false });
    }
  }
  if (added.size === 0) return disk;
  return {
    ...disk,
    list(folder) {
      const entries = [...added].flatMap(([path, entry]) => (parentOf(path) === folder ? entry : []));
      const stored = added.has(folder) ? [] : disk.list(folder);
      return [...stored.filter(({ name }) => !entries.some((entry) => entry.name === name)), ...entries].sort(byName);
    },
    realPath: (path) => (added.has(path) ? path : disk.realPath(path)),
  };
}
