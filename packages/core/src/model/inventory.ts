import { NEVER_SEARCHED, skillFileIn } from "../discovery/conventions.js";
import { staysInBounds } from "../discovery/links.js";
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
  /** The real paths of the files and folders that were reached through a link out of the skill. */
  readonly linkTargets: ReadonlySet<string>;
}

/** Lists what a skill's folder holds, beside its main file. A link out of the folder is read only within bounds. */
export function takeInventory(source: SkillSource): Inventory {
  const { tree, folder, fileName, layout, ignores } = source;
  const files: string[] = [];
  const folders: string[] = [];
  const skipped: SkippedEntry[] = [];
  const linkTargets = new Set<string>();

  /** Why a link is not followed, if it is not. */
  function linkReason(path: string, isFolder: boolean): SkippedEntry["reason"] | undefined {
    const target = tree.realPath(joinPath(folder, path));
    if (target === undefined) return "link-dangling";
    const home = tree.realPath(folder) ?? folder;
    if (isWithin(home, target)) return "link-inside";
    // A folder around the skill, or one that was entered before, could be walked without end.
    if (!staysInBounds(source, path) || isWithin(target, home) || (isFolder && linkTargets.has(target)))
      return "link-outside";
    linkTargets.add(target);
    return undefined;
  }

  function walk(parent: string, isBehindLink: boolean): void {
    for (const { name, type, isLink } of tree.list(joinPath(folder, parent))) {
      const path = joinPath(parent, name);
      const location = joinPath(folder, path);
      const isFolder = type === "folder";
      const skip = (reason: SkippedEntry["reason"]): unknown => skipped.push({ path, isFolder, reason });
      if (path === fileName) continue;
      const unfollowed = isLink && linkReason(path, isFolder);
      if (isFolder && NEVER_SEARCHED.has(name)) skip("never-searched");
      else if (ignores?.(location, isFolder)) skip("ignored");
      else if (unfollowed) skip(unfollowed);
      else if (type === "file") files.push(path);
      else if (!isFolder) skip("special-file");
      // The search for skills does not come this way, so a skill behind a link is read as a part of this one.
      else if (isLink || isBehindLink) enter(path, true);
      else if (skillFileIn(tree, location) !== undefined) skip("nested-skill");
      else enter(path, false);
    }
  }

  function enter(path: string, isBehindLink: boolean): void {
    try {
      if (path !== "") folders.push(path);
      walk(path, isBehindLink);
    } catch (error) {
      skipped.push({ path, isFolder: true, reason: "unreadable", cause: messageOf(error) });
    }
  }

  if (layout === "folder") enter("", false);
  return { files, folders, skipped, linkTargets };
}

/** The real paths of what a skill reads through its links. A change there is a change to the skill. */
export function linkTargetsOf(source: SkillSource): string[] {
  return [...takeInventory(source).linkTargets];
}
