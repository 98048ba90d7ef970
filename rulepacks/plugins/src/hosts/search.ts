import { entriesOf, joinPath, nameOf, parentOf, SKILL_FILE, type PluginRoot } from "@skillcheck/core";
import { isBehindLink, staysInside } from "./reading.js";

/** How a host looks through a folder for skills. */
export interface Search {
  /** How many folders down. */
  readonly depth: number;
  readonly entersHidden: boolean;
  readonly entersSkills: boolean;
  readonly followsLinks: boolean;
}

export function isFolder(root: PluginRoot, path: string): boolean {
  const found = root.resolve(path);
  return found.status === "found" && found.isFolder;
}

/** The SKILL.md files at or below some of a plugin's folders. */
export function skillsIn(plugin: PluginRoot, paths: readonly string[], search: Search): string[] {
  const { tree } = plugin;
  const visited = new Set<string | undefined>();

  function walk(folder: string, depth: number, isLinked: boolean): string[] {
    // Links can lead in a circle.
    if (isLinked) {
      const real = tree.realPath(folder);
      if (visited.has(real)) return [];
      visited.add(real);
    }
    const entries = entriesOf(tree, folder).filter(({ isLink }) => search.followsLinks || !isLink);
    const own = entries.some(({ name, type }) => name === SKILL_FILE && type === "file")
      ? [joinPath(folder, SKILL_FILE)]
      : [];
    if (depth === 0 || (own.length > 0 && !search.entersSkills)) return own;
    const children = entries.filter(
      ({ name, type }) => type === "folder" && (search.entersHidden || !name.startsWith(".")),
    );
    return [...own, ...children.flatMap(({ name, isLink }) => walk(joinPath(folder, name), depth - 1, isLink))];
  }

  return paths
    .filter((path) => staysInside(path) && isFolder(plugin, path))
    .map((path) => joinPath(plugin.folder, path))
    .filter((folder) => search.followsLinks || folder === plugin.folder || !isBehindLink(plugin, folder))
    .flatMap((folder) => walk(folder, search.depth, false));
}

/** The files among some paths that are a skill's. A host takes such a file where it is named as a command. */
export function skillFilesAmong(plugin: PluginRoot, paths: readonly string[]): string[] {
  return paths.flatMap(
    (path) => (nameOf(path) === SKILL_FILE && staysInside(parentOf(path)) && plugin.file(path)?.path) || [],
  );
}

/** The paths in a field that takes one or a list. */
export const pathsOf = (data: unknown): string[] => [data].flat().filter((path) => typeof path === "string");

/** A plugin that has no skills folder may itself be the skill. */
export const defaultFolders = (plugin: PluginRoot): string[] =>
  !isFolder(plugin, "skills") && plugin.file(SKILL_FILE) ? ["."] : ["skills"];
