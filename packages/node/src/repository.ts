import { existsSync, realpathSync, statSync } from "node:fs";
import { ancestorsOf, isWithin, joinPath, nameOf, parentOf, relativePath } from "@skillcheck/core";
import { treePath } from "./paths.js";

/** The root of the Git repository that a path is in. It needs no `git`. */
export function findRepository(path: string): string | undefined {
  return ancestorsOf(treePath(path)).find((folder) => existsSync(joinPath(folder, ".git")));
}

/**
 * Turns the paths of a report into paths from `root`. A skill that links lead to gets the same path whichever way it
 * was named, as long as it is really kept under `root`.
 */
export function pathsFrom(root: string, cwd: string = process.cwd()): (reported: string) => string {
  const realRoot = withRealFolders(root);
  const known = new Map<string, string>();
  return (reported) => {
    if (!known.has(reported)) {
      const path = treePath(cwd, reported);
      const real = withRealFolders(path);
      known.set(reported, isWithin(realRoot, real) ? relativePath(realRoot, real) : relativePath(root, path));
    }
    return known.get(reported) || ".";
  };
}

/** Follows the links among a path's folders. A file keeps its own name, and need not exist. */
export function withRealFolders(path: string): string {
  try {
    if (statSync(path).isDirectory()) return treePath(realpathSync.native(path));
  } catch {
    // The path does not exist, so resolve its parent instead.
  }
  return parentOf(path) === path ? path : joinPath(withRealFolders(parentOf(path)), nameOf(path));
}
