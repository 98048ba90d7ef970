import { entriesLike, type FileTree, type TreeEntry } from "./file-tree.js";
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
  /** The names below `path` that cannot be looked up, since something above them is missing or unreadable. */
  const rest: string[] = [];
  for (const name of relative.normalize().split("/")) {
    if (name === "" || name === ".") continue;
    if (name === "..") {
      if (rest.pop() === undefined) path = parentOf(path);
      continue;
    }
    if (status === "missing" || rest.length > 0) {
      rest.push(name);
      continue;
    }
    const entries = candidatesFor(tree, path, name);
    const entry = entries && entryNamed(entries, name);
    if (entry) path = joinPath(path, entry.name);
    else rest.push(name);
    // The path may exist inside an unreadable folder, so it is not reported as missing.
    if (!entries && isFolder) continue;
    if (entry?.name.normalize() !== name) status = entry ? "wrong-case" : "missing";
    isFolder = entry?.type === "folder";
  }
  path = joinPath(path, rest.join("/"));
  return { status, path: relativePath(skillFolder, path), isInsideSkill: isWithin(skillFolder, path), isFolder };
}

function candidatesFor(tree: FileTree, folder: string, name: string): readonly TreeEntry[] | undefined {
  try {
    return entriesLike(tree, folder, name);
  } catch {
    return undefined;
  }
}

/** The entry with exactly this name, or else one that differs in Unicode form, or else in case. */
function entryNamed(entries: readonly TreeEntry[], name: string): TreeEntry | undefined {
  const named = (isSame: (stored: string) => boolean): TreeEntry | undefined =>
    entries.find((entry) => isSame(entry.name) && entry.type !== "dangling");
  return (
    named((stored) => stored === name) ??
    named((stored) => stored.normalize() === name) ??
    named((stored) => stored.normalize().toLowerCase() === name.toLowerCase())
  );
}
