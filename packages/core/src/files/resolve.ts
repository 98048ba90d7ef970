import { entriesOf, type FileTree, type TreeEntry } from "./file-tree.js";
import { isWithin, joinPath, parentOf, relativePath } from "./paths.js";

export interface Resolution {
  readonly status: "found" | "wrong-case" | "missing";
  /** Relative to the skill's folder, and spelt as it is stored where something was found. */
  readonly path: string;
  readonly isInsideSkill: boolean;
  readonly isFolder: boolean;
}

/** Walks the folders' listings, so the answer is the same on a file system that ignores case. */
export function resolvePath(tree: FileTree, skillFolder: string, relative: string): Resolution {
  let path = skillFolder;
  let status: Resolution["status"] = "found";
  let isFolder = true;
  for (const name of relative.normalize().split("/")) {
    if (name === "" || name === ".") continue;
    if (name === "..") {
      path = parentOf(path);
      continue;
    }
    // What an unreadable folder holds cannot be called missing.
    if (isFolder && !isListable(tree, path)) {
      path = joinPath(path, name);
      continue;
    }
    const entries: readonly TreeEntry[] = status === "missing" ? [] : entriesOf(tree, path);
    const named = (isSame: (stored: string) => boolean): TreeEntry | undefined =>
      entries.find((entry) => isSame(entry.name) && entry.type !== "dangling");
    const exact = named((stored) => stored === name) ?? named((stored) => stored.normalize() === name);
    const entry = exact ?? named((stored) => stored.normalize().toLowerCase() === name.toLowerCase());
    if (!exact) status = entry ? "wrong-case" : "missing";
    path = joinPath(path, entry?.name ?? name);
    isFolder = entry?.type === "folder";
  }
  return { status, path: relativePath(skillFolder, path), isInsideSkill: isWithin(skillFolder, path), isFolder };
}

function isListable(tree: FileTree, folder: string): boolean {
  try {
    tree.list(folder);
    return true;
  } catch {
    return false;
  }
}
