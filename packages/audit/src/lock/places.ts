import { isWithin, joinPath, relativePath } from "@skillcheck/core";
import { contentFolderOf, type OpenedTarget } from "../target.js";
import type { LockPlace } from "./format.js";
import type { PathMask } from "./record.js";

/** Where a lock is kept. Its entries are relative to these folders, so a checkout or a home can move. */
export interface LockSite {
  /** As reports name the lock. */
  readonly path: string;
  /** The real folder of the lock. */
  readonly folder: string;
  /** The real home folder. */
  readonly home: string;
  readonly exists: (path: string) => boolean;
  /** What reports call an absolute path. */
  readonly display: (path: string) => string;
}

const isAddress = (source: string): boolean => /^git\+\w+:\/\//.test(source);

/** How a lock names a path in a target. */
export function placeOf(
  target: OpenedTarget,
  path: string,
  isForUser: boolean,
  site: LockSite,
  mask: PathMask,
): LockPlace {
  const { tree, source } = target;
  if (source === undefined) return { path: mask(storedPathOf(tree.realPath(path) ?? path, isForUser, site)) };
  return {
    source: mask(isAddress(source) ? source : storedPathOf(source, false, site)),
    path: mask(relativePath(contentFolderOf(target), path) || "."),
  };
}

function storedPathOf(path: string, isForUser: boolean, { folder, home }: LockSite): string {
  if (isForUser && isWithin(home, path)) return `~/${relativePath(home, path)}`;
  return relativePath(folder, path).replace(/^(?=~|git\+|$)/, "./");
}

function absolutePathOf(path: string, { folder, home }: LockSite): string {
  if (isAddress(path)) return path;
  return path.startsWith("~/") ? joinPath(home, path.slice(2)) : joinPath(folder, path);
}

/**
 * A key that is equal for equal places. A NUL keeps paths in an archive or a repository apart from those on the disk.
 */
export function keyOf({ source, path }: LockPlace, site: LockSite): string {
  return source === undefined
    ? absolutePathOf(path, site)
    : `\0${absolutePathOf(source, site)}\0${joinPath("/", path)}`;
}

/** Whether the place still exists. A remote repository is assumed to. */
export function isStillThere({ source, path }: LockPlace, site: LockSite): boolean {
  const outermost = source ?? path;
  return isAddress(outermost) || site.exists(absolutePathOf(outermost, site));
}

/** What reports call the place. */
export function shownPlaceOf({ source, path }: LockPlace, site: LockSite): string {
  if (source === undefined) return site.display(absolutePathOf(path, site));
  const holder = isAddress(source) ? source : site.display(absolutePathOf(source, site));
  return path === "." ? holder : `${holder}/${path}`;
}
