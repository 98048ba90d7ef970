import {
  cachedView,
  fieldOf,
  type Marketplace,
  type MarketplaceEntry,
  type Plugin,
  type PluginFile,
  type Value,
} from "@skillcheck/core";
import type { InstallHost } from "./hosts/host.js";
import { INSTALL_HOSTS } from "./hosts/index.js";
import { isCarriedAlong } from "./set-aside.js";

/**
 * A manifest, a marketplace or one of its entries. `manifests` and `marketplaces` are the paths of all such files
 * around it, since a host may read one of those instead.
 */
export interface Site {
  readonly kind: "manifest" | "marketplace" | "entry";
  /** The path of its file, such as ".claude-plugin/plugin.json". */
  readonly location: string;
  readonly value: Value | undefined;
  readonly manifests: readonly string[];
  readonly marketplaces: readonly string[];
  /** The manifest came along with copied skills, and nobody installs the plugin from here. */
  readonly isCopy?: boolean;
}

const CLAUDE_MANIFEST = ".claude-plugin/plugin.json";

export const manifestSitesOf = cachedView((plugin: Plugin): readonly Site[] => {
  const manifests = [...plugin.manifests.keys()];
  // If the plugin has a manifest for a host, assume a marketplace for that host too: another repository may list it.
  const implied = INSTALL_HOSTS.flatMap((host) =>
    manifests.some((path) => isWrittenFor(host, path)) ? host.marketplacePaths.slice(0, 1) : [],
  );
  const marketplaces = [...new Set([...plugin.listings.map(({ marketplace }) => marketplace.location), ...implied])];
  return [...plugin.manifests].map(([location, { json }]) => ({
    kind: "manifest",
    location,
    value: json.value,
    manifests,
    marketplaces,
    isCopy: isCarriedAlong(plugin),
  }));
});

export const marketplaceSiteOf = cachedView((marketplace: Marketplace): Site => {
  const paths = new Set(INSTALL_HOSTS.flatMap(({ marketplacePaths }) => marketplacePaths));
  const marketplaces = [...paths].filter((path) => marketplace.file(path));
  const { location, manifest } = marketplace;
  return { kind: "marketplace", location, value: manifest.json.value, manifests: [CLAUDE_MANIFEST], marketplaces };
});

export function entrySiteOf({ marketplace, value }: { marketplace: Marketplace; value: Value }): Site {
  return { ...marketplaceSiteOf(marketplace), kind: "entry", value };
}

/** A marketplace itself, and then its entries. Nothing where its JSON is beyond repair. */
export function sitesIn(marketplace: Marketplace): Site[] {
  return isLegible(marketplace.manifest)
    ? [marketplaceSiteOf(marketplace), ...marketplace.entries.map(entrySiteOf)]
    : [];
}

/** A marketplace's entries. None where its JSON is beyond repair. */
export const legibleEntriesOf = (marketplace: Marketplace): readonly MarketplaceEntry[] =>
  isLegible(marketplace.manifest) ? marketplace.entries : [];

/** The marketplace's `pluginRoot` as it is written, whether or not a host would take it. */
export const writtenRootOf = ({ manifest }: Marketplace): string | undefined =>
  fieldOf(manifest.field("metadata")?.value, "pluginRoot")?.passage?.text;

/** The plugin's manifests whose JSON can be made out. */
export function sitesOf(plugin: Plugin): Site[] {
  return manifestSitesOf(plugin).filter(({ location }) => isLegible(plugin.manifests.get(location)));
}

/** The hosts that read this marketplace, and not another in its folder. */
export function readersOf(marketplace: Marketplace): InstallHost[] {
  const { location, marketplaces } = marketplaceSiteOf(marketplace);
  return INSTALL_HOSTS.filter((host) => host.marketplacePaths.find((path) => marketplaces.includes(path)) === location);
}

export function isWrittenFor({ ownPaths, marketplacePaths, manifestPaths }: InstallHost, path: string): boolean {
  return ownPaths.test(path) && [...marketplacePaths, ...manifestPaths].includes(path);
}

/** Comments and trailing commas leave no doubt about what is meant, so they hide no other fault. */
function isLegible(file: PluginFile | undefined): boolean {
  const { value, problems = [] } = file?.json ?? {};
  return value?.type === "mapping" && problems.every(({ cause }) => cause === "comment" || cause === "trailing-comma");
}
