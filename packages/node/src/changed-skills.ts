import {
  addToGroup,
  ancestorsOf,
  collectionFolderOf,
  isPluginPart,
  joinPath,
  linkTargetsOf,
  mainPathOf,
  nameOf,
  parentOf,
  skillPathOf,
  type Discovery,
  type PluginSource,
  type SkillSource,
} from "@skillcheck/core";
import { findSkills, type FindOptions } from "./find-skills.js";
import { findRepository, withRealFolders } from "./repository.js";

const SETTINGS_FOLDER = /\/(?:\.[^/]*plugin|\.github\/plugin|\.agents\/plugins|hooks)$/;

/** The folder that a manifest, a file of hooks or another file of settings would apply to. */
export function folderGovernedBy(file: string): string {
  return parentOf(file).replace(SETTINGS_FOLDER, "");
}

/** Keeps the skills and plugins that contain a changed path. Other skills become neighbours, used only for comparison. A path need not exist. */
export function onlyChanged(discovery: Discovery, changedPaths: readonly string[]): Discovery {
  const owners = new Map<string, SkillSource[]>();
  const inside = new Map<string, SkillSource[]>();
  const linking = new Map<string, SkillSource[]>();

  for (const source of discovery.sources) {
    const [main, home] = [mainPathOf(source), skillPathOf(source)];
    for (const path of new Set([home, withRealFolders(home), source.tree.realPath(main) ?? main]))
      addToGroup(owners, path, source);
    for (const path of new Set([...ancestorsOf(home), ...ancestorsOf(withRealFolders(home))]))
      addToGroup(inside, path, source);
    for (const target of linkTargetsOf(source)) addToGroup(linking, target, source);
  }

  const plugins = new Map(discovery.plugins?.map((plugin) => [withRealFolders(plugin.folder), plugin]));
  const changedPlugins = new Set<PluginSource>();
  const changed = new Set<SkillSource>();
  for (const path of changedPaths) {
    const real = withRealFolders(path);
    const owner = ancestorsOf(joinPath(withRealFolders(parentOf(path)), nameOf(path))).find((each) => owners.has(each));
    // A submodule, or a link to a folder, is one path to Git, and stands for every skill in it.
    for (const source of [...(owners.get(owner ?? "") ?? []), ...(inside.get(real) ?? [])]) changed.add(source);
    for (const source of ancestorsOf(real).flatMap((each) => linking.get(each) ?? [])) changed.add(source);

    const home = ancestorsOf(real).find((each) => plugins.has(each)) ?? "";
    const plugin = plugins.get(home);
    if (!plugin || (owner !== undefined && owner.length > home.length)) continue;
    // What was deleted may be what a manifest names.
    if (isPluginPart(real) || real === home || plugin.tree.realPath(real) === undefined) changedPlugins.add(plugin);
    // A plugin's manifest decides which of its skills are installed.
    if (nameOf(path) === "plugin.json" && folderGovernedBy(real) === home)
      for (const source of inside.get(home) ?? []) changed.add(source);
  }
  const unchanged = discovery.sources.filter((source) => !changed.has(source));
  return {
    ...discovery,
    sources: discovery.sources.filter((source) => changed.has(source)),
    plugins: discovery.plugins?.filter((plugin) => changedPlugins.has(plugin)),
    neighbours: [...unchanged, ...(discovery.neighbours ?? [])],
  };
}

/** Adds the other skills of each skill's collection as neighbours. By default it searches only inside a repository. */
export function withSiblings(
  discovery: Discovery,
  options: FindOptions,
  maySearch: (folder: string) => boolean = (folder) => findRepository(folder) !== undefined,
): Discovery {
  const { sources, neighbours = [] } = discovery;
  const identityOf = ({ folder, fileName }: SkillSource): string => joinPath(withRealFolders(folder), fileName);
  const collections = new Set(sources.map(collectionFolderOf).filter(maySearch));
  const known = new Set([...sources, ...neighbours].map(identityOf));
  const siblings = findSkills([...collections], { ...options, user: false }).sources.filter(
    (source) => collections.has(collectionFolderOf(source)) && !known.has(identityOf(source)),
  );
  return { ...discovery, neighbours: [...neighbours, ...siblings] };
}
