import {
  collectionFolderOf,
  isWithin,
  nearestPluginFolder,
  parentOf,
  skillPathOf,
  type Discovery,
} from "@skillcheck/core";
import { treePath, withRealFolders } from "@skillcheck/node";
import { orWorkingFolder } from "../targets.js";
import type { Request } from "./request.js";
import { selectsByChange } from "./selection.js";

/**
 * The skills that a run checks without all their siblings, and the plugins that it checks without their marketplace, as
 * reports name them. What lies outside `top` is no part of a full run either.
 */
export function partlySeen({ paths, flags }: Request, { sources, plugins = [] }: Discovery, top: string): Set<string> {
  const searched = orWorkingFolder(paths).map((path) => withRealFolders(treePath(path)));
  const isSearched = (folder: string): boolean => searched.some((path) => isWithin(path, withRealFolders(folder)));
  // A run of changed skills brings their siblings along.
  const skills = selectsByChange(flags) || isSearched(top) ? [] : sources;
  const checked = new Set(plugins.map(({ folder }) => folder));
  return new Set([
    ...skills
      .filter((source) => !source.tree.archive && !isSearched(collectionFolderOf(source)))
      .map((source) => source.tree.display(skillPathOf(source))),
    ...plugins.flatMap(({ tree, folder }) => {
      const around = nearestPluginFolder(tree, parentOf(folder));
      return around !== undefined && isWithin(top, around) && !checked.has(around) ? tree.display(folder) : [];
    }),
  ]);
}
