import { joinPath, nameOf, parentOf, perFolder, relativePath, type FileTree } from "@skillcheck/core";
import { treePath } from "../paths.js";
import { readSettings } from "../read-settings.js";
import { findRepository } from "../repository.js";
import { runGit } from "./run-git.js";

/** An `entry` is a file, a link or a submodule. A `folder` holds an entry at some depth. */
export type Tracked = "entry" | "folder";

/** Reading a sparse index may fetch what a partial clone lacks, with a program that the repository's config names. */
const OFFLINE = { GIT_NO_LAZY_FETCH: "1", GIT_ALLOW_PROTOCOL: "" };

const indexOf = perFolder((_tree, repository) => readIndex(repository));

/** What Git tracks a path as, if it does. Git is asked once for each repository in a tree. */
export function trackedAs(tree: FileTree, path: string): Tracked | undefined {
  const folder = tree.realPath(parentOf(path));
  const repository = folder && findRepository(folder);
  if (!folder || !repository) return undefined;
  return indexOf(tree, repository).get(relativePath(repository, joinPath(folder, nameOf(path))).normalize());
}

function readIndex(repository: string): Map<string, Tracked> {
  const index = new Map<string, Tracked>();
  for (const path of trackedPaths(repository)) {
    index.set(path, "entry");
    for (let folder = parentOf(path); folder !== "" && !index.has(folder); folder = parentOf(folder))
      index.set(folder, "folder");
  }
  return index;
}

function trackedPaths(repository: string): string[] {
  try {
    return runGit(repository, ["ls-files", "-z"], OFFLINE).output.toString().normalize().split("\0").filter(Boolean);
  } catch {
    // Git is optional. Without it the ignore patterns also hide tracked skills, and the report says how many were
    // hidden.
    return [];
  }
}

/** Where a repository keeps `info/exclude`. The `.git` of a submodule or a linked work tree is a file that points there. */
export function excludeFileOf(tree: FileTree, repository: string): string {
  function follow(file: string, otherwise: string): string {
    try {
      const target = readSettings(tree, file).replace(/^gitdir: /, "");
      return treePath(parentOf(file), target.trim());
    } catch {
      return otherwise;
    }
  }
  const marker = joinPath(repository, ".git");
  const own = follow(marker, marker);
  return joinPath(follow(joinPath(own, "commondir"), own), "info/exclude");
}
