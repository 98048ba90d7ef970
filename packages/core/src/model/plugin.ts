import { pluginFolderAt, sourceFolderOf } from "../discovery/plugin-folders.js";
import type { FileTree } from "../files/file-tree.js";
import { ancestorsOf, joinPath, nameOf } from "../files/paths.js";
import { resolvePath, type Resolution } from "../files/resolve.js";
import type { Passage } from "../text/passage.js";
import { cachedView, ViewHolder } from "./cached-view.js";
import { fieldOf, type Value } from "./fields.js";
import { pluginFileAt, pluginFilesOf, type PluginFile } from "./plugin-file.js";

/** What a plugin and a marketplace have in common: a folder that their paths start from. */
export class PluginRoot extends ViewHolder {
  readonly tree: FileTree;
  /** As a path in `tree`. */
  readonly folder: string;

  constructor(tree: FileTree, folder: string) {
    super();
    this.tree = tree;
    this.folder = folder;
  }

  /** Looks up a path relative to the folder. `isInsideSkill` says whether it stays inside. */
  resolve(path: string): Resolution {
    return resolvePath(this.tree, this.folder, path);
  }

  /** The file at a path relative to the folder, if there is one with just that spelling. */
  file(path: string): PluginFile | undefined {
    const { status, isFolder, path: stored } = this.resolve(path);
    return status === "found" && !isFolder ? pluginFileAt(this.tree, joinPath(this.folder, stored)) : undefined;
  }
}

/** A folder that has a plugin's manifest, or that a marketplace lists. */
export class Plugin extends PluginRoot {
  /** By their paths in the plugin, such as ".claude-plugin/plugin.json". A listed plugin may have none. */
  get manifests(): ReadonlyMap<string, PluginFile> {
    const { tree, folder } = this;
    const { manifests } = pluginFolderAt(tree, folder);
    return new Map(manifests.map((path) => [path, pluginFileAt(tree, joinPath(folder, path))]));
  }

  /** The entries that list it, in the marketplaces of its repository. */
  get listings(): readonly MarketplaceEntry[] {
    return marketplacesAround(this.tree, this.folder).flatMap(({ entries }) =>
      entries.filter(({ folder }) => folder === this.folder),
    );
  }

  /** The name in a manifest, or else in a listing, or else the folder's. */
  get name(): string {
    const named = [...this.manifests.values()].map((manifest) => manifest.field("name")?.passage?.text).find(Boolean);
    return named ?? this.listings.map(({ name }) => name).find(Boolean) ?? nameOf(this.folder);
  }
}

/** One item of a marketplace's `plugins`. */
export interface MarketplaceEntry {
  readonly marketplace: Marketplace;
  readonly value: Value;
  readonly name: string | undefined;
  /** The source where it is a string, or the `path` of a source of the kind "local". */
  readonly path: Passage | undefined;
  /** The folder in the marketplace that `path` is meant to name, whether or not it is there or a host takes the path. */
  readonly folder: string | undefined;
  /** The plugin in that folder, if the folder is there. */
  readonly plugin: Plugin | undefined;
}

/** One marketplace.json. A folder may have one for each host. */
export class Marketplace extends PluginRoot {
  /** Its file's path in the folder, such as ".claude-plugin/marketplace.json". */
  readonly location: string;
  readonly manifest: PluginFile;
  #entries?: readonly MarketplaceEntry[];

  constructor(tree: FileTree, folder: string, location: string) {
    super(tree, folder);
    this.location = location;
    this.manifest = pluginFileAt(tree, joinPath(folder, location));
  }

  get entries(): readonly MarketplaceEntry[] {
    const list = this.manifest.field("plugins")?.value;
    return (this.#entries ??= list?.type === "list" ? list.items.map((item) => this.#entryOf(item)) : []);
  }

  #entryOf(value: Value): MarketplaceEntry {
    const source = fieldOf(value, "source")?.value;
    const named = fieldOf(source, "source")?.passage?.text === "local" ? fieldOf(source, "path")?.value : source;
    const path = named?.type === "string" ? named.passage : undefined;
    const pluginRoot = fieldOf(this.manifest.field("metadata")?.value, "pluginRoot")?.passage?.text;
    const folder = path && sourceFolderOf(this.folder, path.text, pluginRoot);
    const found = folder === undefined ? undefined : this.resolve(folder.slice(this.folder.length));
    const plugin = folder && found?.status === "found" && found.isFolder ? pluginAt(this.tree, folder) : undefined;
    return { marketplace: this, value, name: fieldOf(value, "name")?.passage?.text, path, folder, plugin };
  }
}

interface Known {
  readonly plugins: Map<string, Plugin>;
  readonly marketplaces: Map<string, readonly Marketplace[]>;
  /** The outermost marketplace or plugin that the run was last in. */
  outermost?: string;
}

const known = cachedView((_tree: FileTree): Known => ({ plugins: new Map(), marketplaces: new Map() }));

/** Drops what has been read of a tree's plugins, since fixes may have been written to it. */
export function forgetPlugins(tree: FileTree): void {
  known(tree).plugins.clear();
  known(tree).marketplaces.clear();
  pluginFilesOf(tree).opened.clear();
}

/** Drops them once a run moves on to another repository's plugins, so that memory does not grow with their number. */
export function forgetPluginsFarFrom(tree: FileTree, folder: string, beforeForgetting?: () => void): void {
  const { marketplaceFolders, commands } = pluginFolderAt(tree, folder);
  const outermost = marketplaceFolders.at(-1) ?? commands.at(-1)?.plugin;
  if (outermost === undefined || outermost === known(tree).outermost) return;
  known(tree).outermost = outermost;
  beforeForgetting?.();
  forgetPlugins(tree);
}

/** A folder seen as a plugin, whether or not anything declares it to be one. */
export function pluginAt(tree: FileTree, folder: string): Plugin {
  const { plugins } = known(tree);
  const plugin = plugins.get(folder) ?? new Plugin(tree, folder);
  plugins.set(folder, plugin);
  return plugin;
}

export function marketplacesAt(tree: FileTree, folder: string): readonly Marketplace[] {
  const { marketplaces } = known(tree);
  const found =
    marketplaces.get(folder) ??
    pluginFolderAt(tree, folder).marketplaces.map((location) => new Marketplace(tree, folder, location));
  marketplaces.set(folder, found);
  return found;
}

/** The marketplaces in a folder and above it, up to the root of its repository. The nearest comes first. */
export function marketplacesAround(tree: FileTree, folder: string): Marketplace[] {
  return pluginFolderAt(tree, folder).marketplaceFolders.flatMap((each) => marketplacesAt(tree, each));
}

/** The plugins that a folder is in, up to the root of its repository. The nearest comes first. */
export function pluginsAround(tree: FileTree, folder: string): Plugin[] {
  const roots = new Set(pluginFolderAt(tree, folder).commands.map(({ plugin }) => plugin));
  return ancestorsOf(folder)
    .filter((ancestor) => roots.has(ancestor))
    .map((root) => pluginAt(tree, root));
}
