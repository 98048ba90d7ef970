import { existsSync, realpathSync, statSync } from "node:fs";
import { ancestorsOf, isWithin, joinPath, nameOf, parentOf, relativePath } from "@skillcheck/core";
import { treePath } from "./paths.js";

/** The root of the Git repository that a path is in. It needs no `git`. */
export function findRepository(path: string): string | undefined {
  return ancestorsOf(treePath(path)).find((folder) => existsSync(joinPath(folder, ".git")));
}

/**
 * Turns the paths of a report into paths from `root`. A skill that links lead to gets the same path whichever way it
 * was named, as long as it is really kept under `root`. With `followFiles`, so does a file that is itself a link.
 */
export function pathsFrom(
  root: string,
  cwd: string = process.cwd(),
  { followFiles = false } = {},
): (reported: string) => string {
  const realRoot = withRealFolders(root);
  const known = new Map<string, string>();
  return (reported) => {
    if (!known.has(reported)) {
      const path = treePath(cwd, reported);
      const places = [...(followFiles ? [realPathOf(path)] : []), withRealFolders(path)];
      const real = places.find((place) => isWithin(realRoot, place));
      known.set(reported, real === undefined ? relativePath(root, path) : relativePath(realRoot, real));
    }
    return known.get(reported) || ".";
  };
}

/** Follows every link. A file that does not exist keeps its own name. */
export function realPathOf(path: string): string {
  return existsSync(path) ? treePath(realpathSync.native(path)) : withRealFolders(path);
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
