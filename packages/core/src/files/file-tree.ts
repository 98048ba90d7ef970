import { addToGroup, compareText } from "../lists.js";

export interface TreeEntry {
  readonly name: string;
  /** For a link, the type of its target. `other` is a pipe, a device or a socket. */
  readonly type: "file" | "folder" | "dangling" | "other";
  readonly isLink: boolean;
}

/** An archive entry that was left out of the tree, such as one whose path leads outside it. */
export interface RefusedEntry {
  readonly name: string;
  readonly reason: string;
}

/**
 * Where skills are kept: a disk, an archive or memory. Paths are absolute, with forward slashes.
 * A method that fails throws an error whose message names the cause.
 */
export interface FileTree {
  /** Sorted by name. */
  list(folder: string): readonly TreeEntry[];
  /**
   * Optional: answers `entriesLike`. The cache's tree has it, so that it can record the one name that was wanted and
   * not the whole listing.
   */
  lookUp?(folder: string, name: string): readonly TreeEntry[];
  size(file: string): number;
  /** The start of the file, or all of it. */
  read(file: string, maxBytes: number): Uint8Array;
  /** The path with every link resolved, or undefined if the target does not exist. */
  realPath(path: string): string | undefined;
  /** Where a link points, as an absolute path that need not exist. Undefined for what is no link. */
  linkTarget?(path: string): string | undefined;
  /** Whether a file has the executable bit. Undefined where that is not recorded, as on Windows. */
  isExecutable?(file: string): boolean | undefined;
  /** What reports call the path. */
  display(path: string): string;
  readonly refused?: readonly RefusedEntry[];
  /** Set where the tree is the content of an archive. Its paths have forward slashes, whatever the stored names have. */
  readonly archive?: { readonly format: "zip" | "tarball"; readonly hasBackslashes: boolean };
}

/** A folder's entries, or an empty list if it cannot be read. */
export function entriesOf(tree: FileTree, folder: string): readonly TreeEntry[] {
  try {
    return tree.list(folder);
  } catch {
    return [];
  }
}

/** The start of a file as text, or an empty string if it cannot be read. */
export function peek(tree: FileTree, file: string, maxBytes: number): string {
  try {
    return new TextDecoder().decode(tree.read(file, maxBytes));
  } catch {
    return "";
  }
}

const folded = (name: string): string => name.normalize().toLowerCase();
/** Up to this many entries, a search is about as quick as an index, and takes no memory. */
const SHORT_LISTING = 16;
const indexes = new WeakMap<readonly TreeEntry[], Map<string, TreeEntry[]>>();

function isLike(one: string, other: string): boolean {
  const [a, b] = [one.charCodeAt(0), other.charCodeAt(0)];
  // Folding is slow, and most names differ in a first letter that is plain ASCII.
  if (a < 128 && b < 128 && (a | 32) !== (b | 32)) return false;
  return one === other || folded(one) === folded(other);
}

/** The entries that have this name, apart from case and Unicode form. Throws if the folder cannot be read. */
export function entriesLike(tree: FileTree, folder: string, name: string): readonly TreeEntry[] {
  if (tree.lookUp) return tree.lookUp(folder, name);
  const entries = tree.list(folder);
  if (entries.length <= SHORT_LISTING) return entries.filter((entry) => isLike(entry.name, name));
  let index = indexes.get(entries);
  if (!index) {
    indexes.set(entries, (index = new Map<string, TreeEntry[]>()));
    for (const entry of entries) addToGroup(index, folded(entry.name), entry);
  }
  return index.get(folded(name)) ?? [];
}

/**
 * The entry with this name, if the folder can be read. Prefer it to searching `entriesOf`: with that, any change to the
 * folder invalidates the cache.
 */
export function entryIn(tree: FileTree, folder: string, name: string): TreeEntry | undefined {
  const isShort = !tree.lookUp && entriesOf(tree, folder).length <= SHORT_LISTING;
  return (isShort ? entriesOf(tree, folder) : entriesNamed(tree, folder, name)).find((entry) => entry.name === name);
}

/** `entriesLike`, or an empty list if the folder cannot be read. */
export function entriesNamed(tree: FileTree, folder: string, name: string): readonly TreeEntry[] {
  try {
    return entriesLike(tree, folder, name);
  } catch {
    return [];
  }
}

export function byName(a: { readonly name: string }, b: { readonly name: string }): number {
  return compareText(a.name, b.name);
}
