import {
  ancestorsOf,
  entriesOf,
  isWithin,
  joinPath,
  parentOf,
  relativePath,
  SkillcheckError,
  messageOf,
  type FileTree,
  type Ignores,
} from "@skillcheck/core";
import ignore, { type Ignore } from "ignore";
import { readSettings } from "./read-settings.js";

/** Patterns as in `.gitignore`, and the folder that they are relative to. */
export interface IgnorePatterns {
  readonly root: string;
  readonly ignore: readonly string[];
}

interface Layer {
  readonly folder: string;
  readonly patterns: Ignore;
}

function layerOf(folder: string, patterns: string | readonly string[]): Layer {
  return { folder, patterns: ignore({ ignorecase: false, allowRelativePaths: true }).add(patterns) };
}

function verdictOf({ folder, patterns }: Layer, path: string, isFolder: boolean): boolean | undefined {
  if (path === folder || !isWithin(folder, path)) return undefined;
  const { ignored, unignored } = patterns.test(relativePath(folder, path) + (isFolder ? "/" : ""));
  return ignored ? true : unignored ? false : undefined;
}

function gitignoreIn(tree: FileTree, folder: string): Layer[] {
  if (!entriesOf(tree, folder).some(({ name, type }) => name === ".gitignore" && type === "file")) return [];
  const file = joinPath(folder, ".gitignore");
  try {
    return [layerOf(folder, readSettings(tree, file))];
  } catch (error) {
    throw new SkillcheckError(`Cannot read ${tree.display(file)}: ${messageOf(error)}.`);
  }
}

/** Whether the patterns name a folder, or leave nothing of it to search, as `vendor/**` does. */
function hidesWhole(layer: Layer, tree: FileTree, folder: string): boolean {
  const hides = (path: string): boolean => verdictOf(layer, path, true) === true;
  if (hides(folder)) return true;
  const children = entriesOf(tree, folder).filter(({ name, type }) => type === "folder" && name !== ".git");
  // The name `*` stands for any child: only a wildcard pattern matches it.
  return ["*", ...children.map(({ name }) => name)].every((name) => hides(joinPath(folder, name)));
}

/**
 * What a search of `named` leaves out, by `.gitignore` files and the configured patterns.
 * Patterns that match `named` itself are skipped, since the user asked for that path.
 */
export function ignoresBelow(tree: FileTree, named: string, configured: IgnorePatterns | undefined): Ignores {
  const isRepository = (folder: string): boolean => entriesOf(tree, folder).some(({ name }) => name === ".git");
  const sparesNamed = (layer: Layer): boolean => !hidesWhole(layer, tree, named);
  const ancestors = ancestorsOf(named);
  const withinRepository = ancestors.slice(0, Math.max(0, ancestors.findIndex(isRepository)) + 1);
  const own = configured?.ignore.length ? [layerOf(configured.root, configured.ignore)].filter(sparesNamed) : [];

  // For each folder, the ignore files that apply to it, nearest first.
  const layers = new Map([
    [named, withinRepository.flatMap((folder) => gitignoreIn(tree, folder)).filter(sparesNamed)],
  ]);
  function layersIn(folder: string): Layer[] {
    if (!isWithin(named, folder)) return [];
    const found = layers.get(folder) ?? [
      ...gitignoreIn(tree, folder),
      ...(isRepository(folder) ? [] : layersIn(parentOf(folder))),
    ];
    layers.set(folder, found);
    return found;
  }

  return (path, isFolder) => {
    for (const layer of [...own, ...layersIn(parentOf(path))]) {
      const verdict = verdictOf(layer, path, isFolder);
      if (verdict !== undefined) return verdict;
    }
    return false;
  };
}

/** Tests a path as reports give it against patterns as in `.gitignore`, both relative to the working directory. */
export function pathMatcher(patterns: readonly string[]): (reported: string) => boolean {
  const anchored = patterns.map((pattern) => pattern.replace(/^\.\//, "/"));
  const matcher = layerOf("", anchored).patterns;
  return (reported) => matcher.ignores(reported);
}
