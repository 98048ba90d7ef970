import { ancestorsOf, identityOfSkill, isWithin, mainPathOf, parentOf, withoutMirrors } from "@skillcheck/core";
import type { Discovery, SearchRoot } from "@skillcheck/core";
import type { Installation } from "@skillcheck/installed";

interface Options {
  /** How a folder is searched. */
  readonly rootAt: (folder: string) => SearchRoot;
  /** Whether to add what is installed in the project, too. */
  readonly takesProject: boolean;
}

/** Adds the installed skills and plugins to what was found, and notes on each skill what the hosts do with it. */
export function withInstalled(found: Discovery, installation: Installation, options: Options): Discovery {
  const roots = new Map<string, SearchRoot>();
  function rootAt(folder: string): SearchRoot {
    const root = roots.get(folder) ?? options.rootAt(folder);
    roots.set(folder, root);
    return root;
  }

  const sources = new Map(found.sources.map((source) => [identityOfSkill(source), source]));
  for (const { source, place } of installation.copies) {
    const known = sources.get(identityOfSkill(source));
    if (known) sources.set(identityOfSkill(source), { ...source, ...known });
    if (known || (source.scope === "project" && !options.takesProject)) continue;
    const { ignores, linkBoundary } = rootAt(place);
    const isIgnored =
      ancestorsOf(source.folder).some((folder) => isWithin(place, parentOf(folder)) && ignores?.(folder, true)) ||
      (source.layout !== "folder" && ignores?.(mainPathOf(source), false));
    // A skill that is linked from a repository may link to that repository's other files.
    const isLinked = !isWithin(linkBoundary ?? place, identityOfSkill(source)) && source.installedWith === undefined;
    const boundary = isLinked ? rootAt(source.folder).linkBoundary : linkBoundary;
    if (!isIgnored) sources.set(identityOfSkill(source), { ...source, ignores, linkBoundary: boundary });
  }

  const plugins = new Map(found.plugins?.map((plugin) => [plugin.folder, plugin]));
  for (const { tree, folder } of installation.plugins) {
    if (!plugins.has(folder)) plugins.set(folder, { tree, folder, ignores: rootAt(folder).ignores });
  }
  const unread = new Map([...(found.unread ?? []), ...installation.unread].map((each) => [each.path, each]));
  return {
    ...found,
    sources: withoutMirrors([...sources.values()]),
    plugins: [...plugins.values()],
    unread: [...unread.values()],
  };
}
