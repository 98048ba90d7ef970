import {
  ancestorsOf,
  entriesOf,
  isRepositoryRoot,
  isWithin,
  joinPath,
  messageOf,
  parentOf,
  relativePath,
  SkillcheckError,
  type FileTree,
  type Ignores,
} from "@skillcheck/core";
import ignore, { type Ignore } from "ignore";
import { excludeFileOf, trackedAs } from "./git/tracked.js";
import { readSettings } from "./read-settings.js";

/** Patterns as in `.gitignore`, and the folder that they are relative to. */
export interface IgnorePatterns {
  readonly root: string;
  readonly ignore: readonly string[];
}

/** One file's patterns, or the config's. */
interface Layer {
  readonly folder: string;
  /** Whether the last pattern that matches this very path ignores it. Undefined if none does. */
  readonly verdictOf: (path: string, isFolder: boolean) => boolean | undefined;
}

const matcherOf = (patterns: string | readonly string[] | Ignore): Ignore =>
  ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns);

/** A piece of text that is in every path which the pattern matches. It may be empty. */
function literalOf(pattern: string): string {
  const pieces = pattern.replace(/[[\\].*/s, "").match(/[\w.-]+/g) ?? [];
  return pieces.reduce((longest, piece) => (piece.length > longest.length ? piece : longest), "");
}

function layerOf(folder: string, patterns: string | readonly string[]): Layer {
  const all = matcherOf(patterns);
  const lines = typeof patterns === "string" ? patterns.split(/\r?\n/) : patterns;
  const literals = lines.filter((line) => !/^(?:#| *$)/.test(line)).map(literalOf);
  // The `ignore` library hides everything below an ignored folder, but another ignore file may include that folder
  // again. So each depth gets its own matcher, in which the folders above that depth are never ignored.
  const byDepth: Ignore[] = [];
  const matcherAt = (depth: number): Ignore =>
    (byDepth[depth] ??= depth === 0 ? all : matcherOf(matcherAt(depth - 1)).add(`!/${"*/".repeat(depth)}`));
  return {
    folder,
    verdictOf(path, isFolder) {
      if (path === folder || !isWithin(folder, path)) return undefined;
      const relative = relativePath(folder, path);
      if (!literals.some((literal) => relative.includes(literal))) return undefined;
      const { ignored, unignored } = matcherAt(relative.split("/").length - 1).test(relative + (isFolder ? "/" : ""));
      return ignored ? true : unignored ? false : undefined;
    },
  };
}

/** A folder's `.gitignore`, which Git does not read through a link, and then its repository's `info/exclude`. */
function gitLayersOf(tree: FileTree, folder: string): Layer[] {
  const entry = entriesOf(tree, folder).find(({ name }) => name === ".gitignore");
  const exclude = isRepositoryRoot(tree, folder) ? tree.realPath(excludeFileOf(tree, folder)) : undefined;
  const files = [entry?.type === "file" && !entry.isLink ? joinPath(folder, entry.name) : [], exclude ?? []].flat();
  return files.map((file) => {
    try {
      return layerOf(folder, readSettings(tree, file));
    } catch (error) {
      throw new SkillcheckError(`Cannot read ${tree.display(file)}: ${messageOf(error)}.`);
    }
  });
}

/** Whether the patterns name a folder or one above it, or leave nothing of it to search, as `vendor/**` does. */
function hidesWhole(layer: Layer, tree: FileTree, folder: string): boolean {
  const hides = (path: string): boolean => layer.verdictOf(path, true) === true;
  if (ancestorsOf(folder).some(hides)) return true;
  const children = entriesOf(tree, folder).filter(({ name, type }) => type === "folder" && name !== ".git");
  // The name `*` stands for any child: only a wildcard pattern matches it.
  return ["*", ...children.map(({ name }) => name)].every((name) => hides(joinPath(folder, name)));
}

/** What Git ignores below `named`: what its patterns exclude, unless it is tracked. */
function gitIgnoresBelow(tree: FileTree, named: string): Ignores {
  const ancestors = ancestorsOf(named);
  const rootIndex = ancestors.findIndex((folder) => isRepositoryRoot(tree, folder));
  const inherited = ancestors.slice(0, Math.max(0, rootIndex) + 1).flatMap((folder) => gitLayersOf(tree, folder));

  // For each folder, the ignore files that apply to it, nearest first. Nothing can hide a repository's own root.
  const layers = new Map([[named, inherited.filter((layer) => rootIndex === 0 || !hidesWhole(layer, tree, named))]]);
  function layersIn(folder: string): Layer[] {
    const known = layers.get(folder);
    if (known) return known;
    const own = gitLayersOf(tree, folder);
    const above = isRepositoryRoot(tree, folder) ? [] : layersIn(parentOf(folder));
    const found = own.length === 0 ? above : [...own, ...above];
    layers.set(folder, found);
    return found;
  }

  const closed = new Map([[named, false]]);
  /** Whether all of a folder is excluded, which no pattern can undo. A tracked link or submodule is never closed. */
  function isClosed(folder: string): boolean {
    const known = closed.get(folder) ?? (isExcluded(folder, true) && trackedAs(tree, folder) !== "entry");
    closed.set(folder, known);
    return known;
  }

  function isExcluded(path: string, isFolder: boolean): boolean {
    if (isClosed(parentOf(path))) return true;
    const verdictAs = (asFolder: boolean): boolean =>
      layersIn(parentOf(path)).reduce<boolean | undefined>(
        (verdict, layer) => verdict ?? layer.verdictOf(path, asFolder),
        undefined,
      ) ?? false;
    // To Git, a link to a folder is a file.
    return verdictAs(isFolder) && (!isFolder || tree.linkTarget?.(path) === undefined || verdictAs(false));
  }

  // Git is asked last, so that a run in which no pattern matches never starts it.
  return (path, isFolder) => isExcluded(path, isFolder) && trackedAs(tree, path) === undefined;
}

/**
 * What a search of `named` leaves out: by the configured patterns, and where they are silent, as Git does.
 * Patterns that match `named` itself are skipped, since the user asked for that path.
 */
export function ignoresBelow(tree: FileTree, named: string, configured: IgnorePatterns | undefined): Ignores {
  const byGit = gitIgnoresBelow(tree, named);
  const layer = configured?.ignore.length ? layerOf(configured.root, configured.ignore) : undefined;
  const own = layer && !hidesWhole(layer, tree, named) ? layer : undefined;
  return (path, isFolder) =>
    own?.verdictOf(path, isFolder) ?? (path !== named && isWithin(named, path) && byGit(path, isFolder));
}

/** Tests a path as reports give it against patterns as in `.gitignore`, both relative to the working directory. */
export function pathMatcher(patterns: readonly string[]): (reported: string) => boolean {
  const anchored = patterns.map((pattern) => pattern.replace(/^\.\//, "/"));
  const matcher = matcherOf(anchored);
  return (reported) => matcher.ignores(reported);
}
