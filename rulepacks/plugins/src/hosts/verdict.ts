import {
  ancestorsOf,
  cachedView,
  entryIn,
  groupBy,
  isWithin,
  joinPath,
  listed,
  parentOf,
  pluginAt,
  pluginsAround,
  quote,
  relativePath,
} from "@skillcheck/core";
import type { Plugin, PluginRoot, Skill } from "@skillcheck/core";
import { Refusal, type InstallHost } from "./host.js";
import { INSTALL_HOSTS } from "./index.js";
import { installAlone, installMarketplace, skillsFrom, type Install } from "./installs.js";
import { isBehindLink } from "./reading.js";

/** Why a skill does not come with its repository's plugins on one host. */
export interface Miss {
  /**
   * - `no-marketplace`: the repository's marketplaces are for other hosts.
   * - `refused`: the host refuses the marketplace, the entry or the plugin.
   * - `unlisted`: no entry names a folder that holds the skill.
   * - `unreached`: its plugin installs, and the host does not look where the skill is.
   */
  readonly cause: "no-marketplace" | "refused" | "unlisted" | "unreached";
  readonly reason: string;
  /** For an unreached skill, the folder of its plugin. */
  readonly plugin?: string;
  /** For an unreached skill, where the host looks, as paths from its plugin. */
  readonly searched?: readonly string[];
}

export interface Reach {
  readonly host: InstallHost;
  /** Whether the skill's plugin or marketplace has a manifest that is meant for this host. */
  readonly isMeant: boolean;
  readonly miss: Miss | undefined;
  /** The folder of the nearest marketplace, or else of the nearest plugin. */
  readonly root: string;
}

/** Also where no host looks, so that a misplaced marketplace is not taken for none. */
const MARKETPLACE_PATHS = [
  ...new Set(INSTALL_HOSTS.flatMap((host) => host.marketplacePaths)),
  ...[".codex-plugin", ".claude", ".codex", ".agents", ".github"].map((folder) => `${folder}/marketplace.json`),
];
const NAMES_LISTED = 3;

/** The folders with a marketplace, from this one up to the root of its repository. */
const marketplaceRootsOf: (root: Plugin) => readonly Plugin[] = cachedView((root: Plugin) => {
  const { tree, folder } = root;
  const holds = (name: string): boolean => entryIn(tree, folder, name) !== undefined;
  const isTop = holds(".git") || parentOf(folder) === folder;
  const isOwnFolder = /\/\.(?:[\w-]+(?:\/plugins)?|github\/plugin)$/.test(folder);
  const hasOne = MARKETPLACE_PATHS.some((path) => {
    const file = holds(path.split("/")[0] ?? "") ? root.file(path) : undefined;
    // Other tools also have a marketplace.json.
    return file && (path.includes("/") || (!isOwnFolder && file.field("plugins")));
  });
  return [...(hasOne ? [root] : []), ...(isTop ? [] : marketplaceRootsOf(pluginAt(tree, parentOf(folder))))];
});

/** Cached, since each of a marketplace's hundreds of skills would go through all its plugins. */
const summaryOf = cachedView((installs: readonly Install[], { tree }: PluginRoot) => ({
  byFolder: groupBy(installs, ({ folder }) => folder),
  realFiles: new Set(installs.flatMap(skillsFrom).map((path) => tree.realPath(path))),
}));

const asList = cachedView((install: Install) => [install]);

/** The hosts that a folder has a marketplace of their own for, and those that it has such a manifest for. */
const hostsMeantBy = cachedView((root: Plugin) => {
  const having = (kind: "marketplacePaths" | "manifestPaths"): InstallHost[] =>
    INSTALL_HOSTS.filter((host) => host[kind].some((path) => host.ownPaths.test(path) && root.file(path)));
  return { byMarketplace: having("marketplacePaths"), byManifest: having("manifestPaths") };
});

/** For each host, whether installing the repository's plugins delivers the skill. Empty outside plugins and marketplaces. */
export const reachOf = cachedView((skill: Skill): readonly Reach[] => {
  const { tree, folder, layout } = skill.source;
  if (layout !== "folder") return [];
  const [markets, plugins] = [marketplaceRootsOf(pluginAt(tree, folder)), pluginsAround(tree, folder)];
  const [nearest] = [...markets, ...plugins];
  if (!nearest) return [];
  return INSTALL_HOSTS.map((host) => {
    const isMeant =
      markets.some((root) => hostsMeantBy(root).byMarketplace.includes(host)) ||
      plugins.some((root) => hostsMeantBy(root).byManifest.includes(host));
    const misses =
      markets.length > 0
        ? markets.map((root) => missFrom(root, host, skill))
        : plugins.map((plugin) => missAmong(asList(installAlone(plugin, host)), plugin, skill));
    const miss = misses.includes(undefined)
      ? undefined
      : (misses.find((each) => each?.cause !== "no-marketplace") ?? misses[0]);
    return { host, isMeant, miss, root: nearest.folder };
  });
});

function missFrom(root: Plugin, host: InstallHost, skill: Skill): Miss | undefined {
  const market = installMarketplace(root, host);
  if (!market) return { cause: "no-marketplace", reason: "no marketplace is where this host looks for one" };
  if (market.refusal) return { cause: "refused", reason: market.refusal.reason };
  return missAmong(market.installs, root, skill);
}

function missAmong(installs: readonly Install[], root: Plugin, { source }: Skill): Miss | undefined {
  const file = joinPath(source.folder, source.fileName);
  const { byFolder, realFiles } = summaryOf(installs, root);
  if (realFiles.has(root.tree.realPath(file))) return undefined;

  const folder = ancestorsOf(source.folder).find((each) => byFolder.has(each));
  const outcomes = (byFolder.get(folder) ?? []).flatMap(({ outcome }) => outcome ?? []);
  if (folder === undefined || outcomes.length === 0)
    return { cause: "unlisted", reason: "its marketplace lists no folder that holds it" };
  const refusal = outcomes.find((outcome) => outcome instanceof Refusal);
  if (refusal) return { cause: "refused", reason: refusal.reason };
  const searched = outcomes.flatMap((outcome) => (outcome instanceof Refusal ? [] : outcome.searched));
  const reason = whyUnreached(pluginAt(root.tree, folder), searched, file);
  return { cause: "unreached", reason, plugin: folder, searched };
}

function whyUnreached(plugin: Plugin, searched: readonly string[], file: string): string {
  const folders = [...new Set(searched.map((path) => joinPath(plugin.folder, path)))];
  const shown = (folder: string): string => quote(relativePath(plugin.folder, folder) || ".");
  if (folders.includes(file)) return "its plugin names the file, and not the skill's folder";
  const holder = folders.find((folder) => isWithin(folder, file));
  if (holder !== undefined && isBehindLink(plugin, file)) return "it is behind a link, which this host does not copy";
  if (holder !== undefined && parentOf(parentOf(file)) !== holder)
    return `it lies further down in ${shown(holder)} than this host looks`;
  if (holder !== undefined) return `this host passes over ${shown(parentOf(file))}`;
  if (folders.length === 0) return "its plugin names no skills";
  return folders.length > NAMES_LISTED
    ? "it is not among the skills that its plugin names"
    : `its plugin is searched only in ${listed(folders.map(shown))}`;
}
