import type { Node } from "jsonc-parser";
import { entryIn, peek, type FileTree } from "../files/file-tree.js";
import { isWithin, joinPath, nameOf, parentOf } from "../files/paths.js";
import { LIMITS } from "../limits.js";
import { jsonTreeOf, memberOf, stringsOf } from "../text/json-tree.js";
import type { Ignores } from "./skill-source.js";

/** Where Claude Code, Codex or Copilot looks for a plugin's manifest. */
export const MANIFEST_PATHS = [
  ".claude-plugin/plugin.json",
  ".codex-plugin/plugin.json",
  ".plugin/plugin.json",
  ".github/plugin/plugin.json",
  "plugin.json",
] as const;

/** Where they look for a marketplace. */
export const MARKETPLACE_PATHS = [
  ".claude-plugin/marketplace.json",
  ".agents/plugins/marketplace.json",
  ".plugin/marketplace.json",
  ".github/plugin/marketplace.json",
  "marketplace.json",
] as const;

const MANIFEST_FOLDER = /\/(?:\.(?:[\w-]+-)?plugin|\.github\/plugin|\.agents\/plugins)$/;
/** Another tool's place for its marketplace, as in `.kiro/plugins`. The sources there start from the repository's root. */
const OTHER_TOOLS_FOLDER = /\/\.[\w-]+\/plugins$/;

/** A folder that is a plugin, holds a marketplace, or both. */
export interface PluginSource {
  readonly tree: FileTree;
  readonly folder: string;
  readonly ignores?: Ignores;
}

/** What a folder is to the hosts' plugin systems. */
export interface PluginFolder {
  /** Those of `MANIFEST_PATHS` that it has. */
  readonly manifests: readonly string[];
  /** Those of `MARKETPLACE_PATHS` that it has. */
  readonly marketplaces: readonly string[];
  /** It has a manifest, or a marketplace lists it. */
  readonly isPlugin: boolean;
  /** The folders with a marketplace, from this one up to the root of its repository. */
  readonly marketplaceFolders: readonly string[];
  /** The folders that those marketplaces list, each with the paths of the commands that its entries name. */
  readonly listed: ReadonlyMap<string, readonly string[]>;
  /** The folders and files that hold the commands of this plugin, and of those around it. */
  readonly commands: readonly { readonly plugin: string; readonly path: string }[];
}

const OUTSIDE: PluginFolder = {
  manifests: [],
  marketplaces: [],
  isPlugin: false,
  marketplaceFolders: [],
  listed: new Map(),
  commands: [],
};

const knownFolders = new WeakMap<FileTree, Map<string, PluginFolder>>();

export function pluginFolderAt(tree: FileTree, folder: string): PluginFolder {
  const known = knownFolders.get(tree) ?? new Map<string, PluginFolder>();
  const found = known.get(folder) ?? examine(tree, folder, known);
  known.set(folder, found);
  return found;
}

function examine(tree: FileTree, folder: string, known: Map<string, PluginFolder>): PluginFolder {
  knownFolders.set(tree, known);
  const holds = (name: string): boolean => entryIn(tree, folder, name) !== undefined;
  const isTop = holds(".git") || parentOf(folder) === folder;
  const above = isTop ? OUTSIDE : pluginFolderAt(tree, parentOf(folder));
  const has = (path: string): boolean =>
    holds(path.split("/")[0] ?? "") && !MANIFEST_FOLDER.test(folder) && hasFile(tree, joinPath(folder, path));
  const textOf = (path: string): string => peek(tree, joinPath(folder, path), LIMITS.fileBytes);
  const read = (path: string): Node | undefined => jsonTreeOf(textOf(path));

  // Other tools also have a plugin.json or a marketplace.json, so one outside a host's folder needs a second sign.
  const marketplaces = MARKETPLACE_PATHS.filter(has).filter(
    (path) =>
      path.includes("/") ||
      (!OTHER_TOOLS_FOLDER.test(folder) && entryNodesOf(read(path)).some((entry) => memberOf(entry, "source"))),
  );
  const listed = marketplaces.length > 0 ? withListed(above.listed, folder, marketplaces.map(read)) : above.listed;
  const present = MANIFEST_PATHS.filter(has);
  const isPlugin =
    listed.has(folder) || present.some((path) => path.includes("/")) || (present.length > 0 && holds("skills"));
  // Most folders are nothing to the hosts, and share one answer.
  if (!isPlugin && marketplaces.length === 0 && !above.isPlugin && above.marketplaces.length === 0) return above;
  const manifests = isPlugin ? present : [];
  const named = manifests
    .map(textOf)
    // Few manifests name commands, and a key may be written with escapes.
    .filter((text) => text.includes("commands") || text.includes("\\u"))
    .flatMap((text) => stringsOf(memberOf(jsonTreeOf(text), "commands")));
  const own = (isPlugin ? ["commands", ...named, ...(listed.get(folder) ?? [])] : [])
    .map((path) => ({ plugin: folder, path: joinPath(folder, path) }))
    .filter(({ path }) => path !== folder && isWithin(folder, path));
  return {
    manifests,
    marketplaces,
    isPlugin,
    marketplaceFolders: marketplaces.length > 0 ? [folder, ...above.marketplaceFolders] : above.marketplaceFolders,
    listed,
    commands: own.length > 0 ? [...own, ...above.commands] : above.commands,
  };
}

function hasFile(tree: FileTree, path: string): boolean {
  const type = entryIn(tree, parentOf(path), nameOf(path))?.type;
  return type === "file" || type === "dangling";
}

function entryNodesOf(marketplace: Node | undefined): Node[] {
  const list = memberOf(marketplace, "plugins");
  return list?.type === "array" ? (list.children ?? []) : [];
}

function withListed(
  earlier: PluginFolder["listed"],
  folder: string,
  marketplaces: readonly (Node | undefined)[],
): PluginFolder["listed"] {
  const listed = new Map(earlier);
  for (const marketplace of marketplaces) {
    const [pluginRoot] = stringsOf(memberOf(memberOf(marketplace, "metadata"), "pluginRoot"));
    for (const entry of entryNodesOf(marketplace)) {
      const source = memberOf(entry, "source");
      const path = memberOf(source, "source")?.value === "local" ? memberOf(source, "path") : source;
      const target = path?.type === "string" ? sourceFolderOf(folder, String(path.value), pluginRoot) : undefined;
      if (target !== undefined)
        listed.set(target, [...(listed.get(target) ?? []), ...stringsOf(memberOf(entry, "commands"))]);
    }
  }
  return listed;
}

/** The folder that an entry's source is meant to name. Undefined for an address, and a path out of the marketplace. */
export function sourceFolderOf(marketplaceFolder: string, source: string, pluginRoot = "."): string | undefined {
  if (source === "" || /^(?:[/~]|[\w+.-]+[:@])/.test(source)) return undefined;
  const folder = joinPath(marketplaceFolder, source.startsWith(".") ? source : `${pluginRoot}/${source}`);
  return isWithin(marketplaceFolder, folder) && !/^(?:\.\/)*\.\.(?:\/|$)/.test(source) ? folder : undefined;
}

/** The root of the plugin that has a file as one of its commands. */
export function pluginOfCommand(tree: FileTree, folder: string, name: string): string | undefined {
  if (!name.endsWith(".md") || /^readme/i.test(name)) return undefined;
  const file = joinPath(folder, name);
  return pluginFolderAt(tree, folder).commands.find(({ path }) => isWithin(path, file))?.plugin;
}

/** Whether a file could be one that plugin rules read: a manifest, a hook or an agent. */
export function isPluginPart(path: string): boolean {
  return /\.json$|\/(?:hooks|agents)\/(?:[^/]+\/)?[^/]+$/.test(path);
}

/** The nearest folder, from `folder` upward, that is a plugin or holds a marketplace. */
export function nearestPluginFolder(tree: FileTree, folder: string): string | undefined {
  const { isPlugin, marketplaces, commands, marketplaceFolders } = pluginFolderAt(tree, folder);
  if (isPlugin || marketplaces.length > 0) return folder;
  return commands.length + marketplaceFolders.length > 0 ? nearestPluginFolder(tree, parentOf(folder)) : undefined;
}
