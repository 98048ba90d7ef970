import {
  isWithin,
  joinPath,
  nameOf,
  parentOf,
  relativePath,
  sha256Of,
  type FileChanges,
  type FileTree,
  type SkillSource,
  type TreeEntry,
} from "@skillcheck/core";
import type { OpenedTarget } from "./target.js";

// Locks store these, so what goes into a digest must never change.

export interface FileDigest {
  readonly path: string;
  /** Of the file's bytes, or of the place that a link leads to. Absent for what cannot be read. */
  readonly sha256?: string | undefined;
  /** Absent where the system or the archive does not record it. */
  readonly executable?: boolean | undefined;
  /** For a link that is not followed: whether it leads to another part of the skill, or out of the target. */
  readonly link?: "inside" | "outside" | undefined;
}

/** All that a skill holds, whatever the scan's limits. Only `.git` is left out, which every fetch changes. */
export function digestsOfSkill(target: OpenedTarget, { layout, folder, fileName }: SkillSource): FileDigest[] {
  if (layout !== "folder") return [digestOfFile(target, joinPath(folder, fileName), fileName)];
  const { tree } = target;
  const own = tree.realPath(folder) ?? folder;
  const entered = new Map<string, string>();

  function digestsAt(path: string, { type, isLink }: Omit<TreeEntry, "name">): FileDigest[] {
    const location = joinPath(folder, path);
    const real = isLink ? tree.realPath(location) : undefined;
    const twin = real && (isWithin(own, real) ? relativePath(own, real) : entered.get(real));
    if (twin !== undefined) return [{ path, sha256: sha256Of(twin), link: "inside" }];
    if (type !== "folder" || (isLink && leadsOut(target, location))) return [digestOfFile(target, location, path)];
    if (real !== undefined) entered.set(real, path);
    try {
      const entries = tree.list(location).filter(({ name }) => name !== ".git");
      return entries.flatMap((entry) => digestsAt(joinPath(path, entry.name), entry));
    } catch {
      return [{ path }];
    }
  }
  // The folder itself may be a link that leads nowhere.
  if (tree.realPath(folder) === undefined) return [digestOfFile(target, folder, ".")];
  return digestsAt("", { type: "folder", isLink: false });
}

/** `path` is the name under which the file at `location` is compared. */
export function digestOfFile(target: OpenedTarget, location: string, path: string): FileDigest {
  const { tree } = target;
  const destination = leadsOut(target, location) ? destinationOf(tree, location) : undefined;
  if (destination !== undefined) return { path, sha256: sha256Of(destination), link: "outside" };
  try {
    const content = tree.read(location, Number.MAX_SAFE_INTEGER);
    return { path, sha256: sha256Of(content), executable: tree.isExecutable?.(location) };
  } catch {
    return { path };
  }
}

function leadsOut({ tree, folder }: OpenedTarget, path: string): boolean {
  const real = tree.realPath(path);
  return real === undefined || !isWithin(tree.realPath(folder) ?? folder, real);
}

/**
 * Where a link points. A nearby target is given as a relative path, so that moving the home or checkout changes
 * nothing.
 */
function destinationOf(tree: FileTree, link: string): string | undefined {
  const place = joinPath(tree.realPath(parentOf(link)) ?? parentOf(link), nameOf(link));
  const destination = tree.linkTarget ? tree.linkTarget(place) : tree.realPath(place);
  if (destination === undefined) return undefined;
  const isNearby = place.split("/")[1] === destination.split("/")[1];
  return isNearby ? relativePath(parentOf(place), destination) : destination;
}

/** Two files that cannot be read never count as the same. */
export function hasSameContent(a: FileDigest, b: FileDigest): boolean {
  return a.sha256 !== undefined && a.sha256 === b.sha256 && a.link === b.link;
}

export function changesBetween(
  before: readonly FileDigest[],
  now: readonly FileDigest[],
  isSame: (before: FileDigest, now: FileDigest) => boolean,
): FileChanges {
  const byPath = (files: readonly FileDigest[]): Map<string, FileDigest> => new Map(files.map((it) => [it.path, it]));
  const [had, has] = [byPath(before), byPath(now)];
  const changed = [...has.values()].filter((file) => {
    const old = had.get(file.path);
    return old && !isSame(old, file);
  });
  return {
    added: [...has.keys()].filter((path) => !had.has(path)).sort(),
    changed: changed.map(({ path }) => path).sort(),
    removed: [...had.keys()].filter((path) => !has.has(path)).sort(),
  };
}
