import { roleOfPath } from "@skillcheck/analysis";
import {
  entriesOf,
  isWithin,
  joinPath,
  nameOf,
  NEVER_SEARCHED,
  peek,
  relativePath,
  type FileTree,
  type TreeEntry,
} from "@skillcheck/core";
import type { OpenedTarget } from "../target.js";

/** Past this, the scan of the file itself is cut short, and says so. */
const MOST_BYTES = 2 * 1024 * 1024;
const FOR_PEOPLE = /^(?:readme|changelog|licen[cs]e|notice|contributing)(?:[._-][\w-]+)?(?:\.(?:md|txt))?$/i;

export interface Found {
  readonly path: string;
  readonly isFolder: boolean;
}

/** A file's text, or an empty string if it cannot be read. */
export function textOf(tree: FileTree, file: string): string {
  return peek(tree, file, MOST_BYTES);
}

/** Whether the entry's content is out of reach, as with a link that leaves the target, or a submodule. */
function isUnreadable(tree: FileTree, path: string, { type }: TreeEntry): boolean {
  try {
    if (type === "folder") tree.list(path);
    else tree.read(path, 1);
    return false;
  } catch {
    return true;
  }
}

/**
 * What a path leads to. Case is ignored where it must be, as on macOS and Windows. An entry on the way that cannot be
 * opened is given as a file, so that the scan reports it as unread.
 */
export function find({ tree, folder }: OpenedTarget, from: string, relative: string): Found | undefined {
  const wanted = joinPath(from, relative);
  if (!isWithin(folder, wanted)) return undefined;
  let found: Found = { path: isWithin(from, wanted) ? from : folder, isFolder: true };
  for (const name of relativePath(found.path, wanted).split("/").filter(Boolean)) {
    const entries = found.isFolder ? entriesOf(tree, found.path) : [];
    const lowered = name.toLowerCase();
    const entry = entries.find((it) => it.name === name) ?? entries.find((it) => it.name.toLowerCase() === lowered);
    if (!entry) return undefined;
    const path = joinPath(found.path, entry.name);
    if (isUnreadable(tree, path, entry)) return { path, isFolder: false };
    found = { path, isFolder: entry.type === "folder" };
  }
  return found;
}

/** Every file below a folder, apart from the paths that `isLeftOut` names. */
export function filesBelow(tree: FileTree, folder: string, isLeftOut: (path: string) => boolean): string[] {
  const visited = new Set<string | undefined>();
  function walk(parent: string): string[] {
    const real = tree.realPath(parent);
    if (visited.has(real)) return [];
    visited.add(real);
    return entriesOf(tree, parent).flatMap((entry) => {
      const path = joinPath(parent, entry.name);
      if (NEVER_SEARCHED.has(entry.name) || isLeftOut(path)) return [];
      return entry.type === "folder" && !isUnreadable(tree, path, entry) ? walk(path) : [path];
    });
  }
  return walk(folder);
}

export const isForPeople = (path: string): boolean => FOR_PEOPLE.test(nameOf(path));
export const isTest = (relative: string): boolean => ["test", "evaluation"].includes(roleOfPath(relative));
export const isCode = (path: string): boolean =>
  roleOfPath(`file.${/\.(\w+)$/.exec(nameOf(path))?.[1] ?? ""}`) === "script";
export const isMarkdown = (path: string): boolean => /\.(?:md|mdc|markdown)$/i.test(path);
