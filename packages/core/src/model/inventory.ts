import { NEVER_SEARCHED, skillFileIn } from "../discovery/conventions.js";
import type { SkillSource } from "../discovery/skill-source.js";
import { messageOf } from "../errors.js";
import { isWithin, joinPath } from "../files/paths.js";

/** Something in a skill's folder that is not among its files. */
export interface SkippedEntry {
  readonly path: string;
  readonly isFolder: boolean;
  readonly reason:
    | "link-inside"
    | "link-outside"
    | "link-dangling"
    | "nested-skill"
    | "never-searched"
    | "ignored"
    | "special-file"
    | "unreadable";
  /** The system's error message, for an unreadable folder. */
  readonly cause?: string;
}

export interface Inventory {
  readonly files: readonly string[];
  readonly folders: readonly string[];
  readonly skipped: readonly SkippedEntry[];
}

/** Lists what a skill's folder holds, beside its main file. Links are listed and never followed. */
export function takeInventory({ tree, folder, fileName, layout, ignores }: SkillSource): Inventory {
  const files: string[] = [];
  const folders: string[] = [];
  const skipped: SkippedEntry[] = [];

  function linkReason(location: string): SkippedEntry["reason"] {
    const target = tree.realPath(location);
    if (target === undefined) return "link-dangling";
    return isWithin(tree.realPath(folder) ?? folder, target) ? "link-inside" : "link-outside";
  }

  function walk(parent: string): void {
    for (const { name, type, isLink } of tree.list(joinPath(folder, parent))) {
      const path = joinPath(parent, name);
      const location = joinPath(folder, path);
      const isFolder = type === "folder";
      const skip = (reason: SkippedEntry["reason"]): unknown => skipped.push({ path, isFolder, reason });
      if (path === fileName) continue;
      if (isFolder && NEVER_SEARCHED.has(name)) skip("never-searched");
      else if (ignores?.(location, isFolder)) skip("ignored");
      else if (isLink) skip(linkReason(location));
      else if (type === "file") files.push(path);
      else if (!isFolder) skip("special-file");
      else if (skillFileIn(tree, location) !== undefined) skip("nested-skill");
      else enter(path);
    }
  }

  function enter(path: string): void {
    try {
      if (path !== "") folders.push(path);
      walk(path);
    } catch (error) {
      skipped.push({ path, isFolder: true, reason: "unreadable", cause: messageOf(error) });
    }
  }

  if (layout === "folder") enter("");
  return { files, folders, skipped };
}
