import { joinPath, pluginAt, type FileTree } from "@skillcheck/core";
import { attempt, Refusal, type InstallHost, type Listing } from "./host.js";
import { entriesIn, firstFile, staysInside, textOf } from "./reading.js";

/** What a host's own files say of a plugin that it has installed. */
interface Installed {
  /** As its marketplace lists it. */
  readonly name: string;
  readonly folder: string | undefined;
  readonly marketplace?: { readonly folder: string; readonly isReadInPlace: boolean } | undefined;
}

export interface InstalledContents {
  /** The folder that the host reads it from. */
  readonly folder: string;
  readonly name: string;
  readonly version: string | undefined;
  /** Each skill's SKILL.md. */
  readonly skills: readonly string[];
  /** The files and folders that hold its commands. */
  readonly commands: readonly string[];
}

/** What a host takes from an enabled plugin, or why it takes nothing. */
export function contentsOfInstalled(
  host: InstallHost,
  tree: FileTree,
  installed: Installed,
): InstalledContents | { readonly reason: string } {
  const listing = listingOf(host, tree, installed);
  const located = listing && attempt(() => host.locate(listing));
  const inMarketplace = listing && typeof located === "string" ? joinPath(listing.root.folder, located) : undefined;
  const folder = (installed.marketplace?.isReadInPlace ? inMarketplace : undefined) ?? installed.folder;
  if (folder === undefined || tree.realPath(folder) === undefined) return { reason: "its files are not there" };

  const plugin = pluginAt(tree, folder);
  // The copy of a plugin that shares its marketplace's folder is read as that folder would be.
  const own = listing && inMarketplace === listing.root.folder ? { ...listing, root: plugin } : listing;
  const delivery = attempt(() => host.install(plugin, own, true));
  if (delivery instanceof Refusal) return { reason: delivery.reason };
  const manifest = firstFile(plugin, host.manifestPaths)?.json.value;
  return {
    folder,
    name: textOf(manifest, "name") ?? installed.name,
    version: textOf(manifest, "version"),
    skills: delivery.skills,
    commands: (delivery.commands ?? []).filter(staysInside).map((path) => joinPath(folder, path)),
  };
}

function listingOf(host: InstallHost, tree: FileTree, { name, marketplace }: Installed): Listing | undefined {
  const root = marketplace && pluginAt(tree, marketplace.folder);
  const file = root && firstFile(root, host.marketplacePaths);
  const entry = file && entriesIn(file).find((each) => textOf(each, "name") === name);
  return root && file && entry && { root, file, entry };
}
