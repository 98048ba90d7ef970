import { cachedView, fieldOf, joinPath, parentOf, pluginAt, type PluginFile, type PluginRoot } from "@skillcheck/core";
import { attempt, Refusal, type Delivery, type InstallHost, type Listing } from "./host.js";
import { entriesIn, firstFile, pluginRootOf, refuseSource, staysInside, textOf } from "./reading.js";
import { isFolder } from "./search.js";

/** What comes of installing one plugin. */
export interface Install {
  readonly listing?: Listing;
  /** The folder that is meant, even where the host refuses the source. Undefined for one in another repository. */
  readonly folder: string | undefined;
  readonly outcome: Delivery | Refusal | undefined;
}

/** The main files of the skills that an install delivers. */
export const skillsFrom = ({ outcome }: Install): readonly string[] =>
  !outcome || outcome instanceof Refusal ? [] : outcome.skills;

/** What comes of adding a marketplace to a host, and installing all that it lists. */
export interface MarketplaceInstall {
  readonly file: PluginFile;
  /** Why it cannot be added. `installs` then tells what would follow once that is mended. */
  readonly refusal: Refusal | undefined;
  readonly installs: readonly Install[];
}

function perHost<Result>(work: (root: PluginRoot, host: InstallHost) => Result): typeof work {
  const resultsOf = cachedView((_root: PluginRoot) => new Map<InstallHost, Result>());
  return (root, host) => {
    const results = resultsOf(pluginAt(root.tree, root.folder));
    if (!results.has(host)) results.set(host, work(root, host));
    return results.get(host) as Result;
  };
}

/** Undefined where the folder has no marketplace that the host reads. */
export const installMarketplace = perHost((root, host): MarketplaceInstall | undefined => {
  const file = firstFile(root, host.marketplacePaths);
  if (!file) return undefined;
  const refusal = attempt(() => host.addMarketplace(file)) ?? undefined;
  const names = new Set<string | undefined>();
  const installs = entriesIn(file).map((entry) => {
    const name = textOf(entry, "name");
    const isRepeated = name !== undefined && names.has(name);
    names.add(name);
    return installEntry(host, { root, file, entry }, isRepeated);
  });
  return { file, refusal, installs };
});

/** A plugin that no marketplace of its own repository offers. */
export const installAlone = perHost((plugin, host): Install => ({
  folder: plugin.folder,
  outcome: attempt(() => host.install(plugin)),
}));

function installEntry(host: InstallHost, listing: Listing, isRepeated: boolean): Install {
  const { root, entry } = listing;
  let folder = meantFolderOf(listing);
  const outcome = attempt(() => {
    if (isRepeated)
      throw new Refusal(
        "an earlier entry of its marketplace has the same name",
        (fieldOf(entry, "name")?.value ?? entry).at,
      );
    const path = host.locate(listing) ?? pathInOwnRepository(listing);
    if (path === undefined) return undefined;
    if (!staysInside(path)) refuseSource(listing, "leads out of the marketplace");
    if (!isFolder(root, path)) refuseSource(listing, "names no folder");
    folder = joinPath(root.folder, path);
    return host.install(pluginAt(root.tree, folder), listing);
  });
  return { listing, folder, outcome };
}

function meantFolderOf(listing: Listing): string | undefined {
  const { root, entry } = listing;
  const source = fieldOf(entry, "source")?.value;
  const isRemote = (textOf(source, "url") ?? textOf(source, "repo")) !== undefined;
  const path = (textOf(entry, "source") ?? (isRemote ? undefined : textOf(source, "path")))?.replaceAll("\\", "/");
  const tries = path === undefined ? [] : [path, `${pluginRootOf(listing) ?? "."}/${path}`];
  const found = tries
    .map((each) => root.resolve(each))
    .find(({ status, isInsideSkill }) => status !== "missing" && isInsideSkill);
  return found && joinPath(root.folder, found.path);
}

/** "owner/name", from an address or from itself. */
const repositoryIn = (address = ""): string | undefined =>
  /[\w.-]+\/[\w.-]+$/.exec(address.slice(-200).replace(/(?:\.git)?\/?$/, ""))?.[0].toLowerCase();

/** A remote source can name the repository that holds the marketplace, as the plugin's own manifest shows. */
function pathInOwnRepository({ root, entry }: Listing): string | undefined {
  const source = fieldOf(entry, "source")?.value;
  const named = repositoryIn(textOf(source, "repo") ?? textOf(source, "url"));
  const path = textOf(source, "path") ?? ".";
  if (named === undefined || !staysInside(path) || !isFolder(root, path)) return undefined;
  const manifests = [...pluginAt(root.tree, joinPath(root.folder, path)).manifests.values()];
  const isOwn = manifests.some(({ json }) =>
    ["repository", "homepage"].some((key) => repositoryIn(textOf(json.value, key)) === named),
  );
  return isOwn ? path : undefined;
}

/** The folders of all the skills that a host gets from the marketplace or the plugin in a folder. */
export const deliveredFrom = perHost((root, host): ReadonlySet<string> => {
  const installs = installMarketplace(root, host)?.installs ?? [installAlone(root, host)];
  return new Set(installs.flatMap(skillsFrom).map(parentOf));
});
