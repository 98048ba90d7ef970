import {
  ancestorsOf,
  cachedView,
  entriesOf,
  fieldOf,
  groupBy,
  isRepositoryRoot,
  isWithin,
  joinPath,
  relativePath,
} from "@skillcheck/core";
import type { Marketplace, MarketplaceEntry, Passage, Resolution, Value } from "@skillcheck/core";
import { legibleEntriesOf, writtenRootOf } from "./sites.js";

/** A local source that leads to no folder. */
export interface UnfoundSource {
  readonly entry: MarketplaceEntry;
  readonly source: Value;
  readonly path: Passage;
  readonly target: Resolution;
  readonly pluginRoot: string | undefined;
  readonly isInAbsentSubmodule: boolean;
  /** The way up to a folder of the repository from which it does lead to one. */
  readonly above: string | undefined;
}

/** A marketplace's unfound sources. Those that are written from the same folder above it make one group. */
export const unfoundSourcesOf = cachedView((marketplace: Marketplace): [UnfoundSource, ...UnfoundSource[]][] => {
  const unfound = legibleEntriesOf(marketplace).flatMap((entry) => unfoundSourceOf(entry) ?? []);
  return [...groupBy(unfound, (each) => each.above ?? each).values()];
});

function unfoundSourceOf(entry: MarketplaceEntry): UnfoundSource | undefined {
  const { marketplace, path, folder, plugin } = entry;
  const source = fieldOf(entry.value, "source")?.value;
  if (!source || !path || folder === undefined || plugin || /\\|\/\.\.(?:\/|$)/.test(path.text)) return undefined;
  const pluginRoot = writtenRootOf(marketplace);
  // Copilot CLI puts the plugin root before every source.
  const belowRoot = `${pluginRoot ?? "."}/${path.text}`;
  if (pluginRoot !== undefined && marketplace.resolve(belowRoot).status === "found") return undefined;
  const target = marketplace.resolve(relativePath(marketplace.folder, folder));
  const isInAbsentSubmodule = absentSubmodulesOf(marketplace).some((submodule) => isWithin(submodule, folder));
  const above = target.status === "missing" && !isInAbsentSubmodule ? wayUpFor(marketplace, belowRoot) : undefined;
  return { entry, source, path, target, pluginRoot, isInAbsentSubmodule, above };
}

const absentSubmodulesOf = cachedView((marketplace: Marketplace): string[] =>
  (marketplace.file(".gitmodules")?.text.match(/^[ \t]*path ?=.*/gm) ?? [])
    .map((line) => joinPath(marketplace.folder, line.slice(line.indexOf("=") + 1).trim()))
    .filter((folder) => entriesOf(marketplace.tree, folder).length === 0),
);

function wayUpFor(marketplace: Marketplace, path: string): string | undefined {
  const folders = ancestorsOf(marketplace.folder);
  const root = folders.findIndex((each) => isRepositoryRoot(marketplace.tree, each));
  return folders
    .slice(1, root + 1)
    .map((each) => relativePath(marketplace.folder, each))
    .find((above) => {
      const { status, isFolder } = marketplace.resolve(`${above}/${path}`);
      return status === "found" && isFolder;
    });
}
