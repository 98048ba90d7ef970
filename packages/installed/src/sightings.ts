import {
  compareText,
  discover,
  entriesOf,
  isWithin,
  joinPath,
  nameOf,
  parentOf,
  pluginAt,
  SKILL_FILE,
} from "@skillcheck/core";
import type { Discovery, FileTree, Origin, Scope, SkillSource, UnreadFolder } from "@skillcheck/core";
import { contentsOfInstalled, INSTALL_HOSTS, type InstalledContents } from "@skillcheck/pack-plugins";
import { partsOfId, type InstalledPlugin, type Places, type Setup, type Site } from "@skillcheck/pack-portability";
import { commandFilesIn } from "./command-files.js";

/** One path at which a host finds a skill. Links and shared folders give one skill several sightings. */
export interface Sighting {
  readonly source: SkillSource;
  /** The folder of skills, of commands or of the plugin. */
  readonly place: string;
  /** The folder from which the host searches for it. */
  readonly root: string;
  readonly plugin?: { readonly name: string; readonly origin: Origin };
}

/** Searches the hosts' places, each folder once. */
export class Search {
  readonly #tree: FileTree;
  readonly #searched = new Map<string, Discovery>();
  readonly projectPlaces = new Set<string>();
  readonly #unlisted: UnreadFolder[] = [];
  readonly pluginFolders = new Set<string>();
  readonly idlePlugins: { host: string; name: string; reason: string }[] = [];

  constructor(tree: FileTree) {
    this.#tree = tree;
  }

  get unread(): UnreadFolder[] {
    const all = [...[...this.#searched.values()].flatMap(({ unread = [] }) => unread), ...this.#unlisted];
    return [...new Map(all.map((folder) => [folder.path, folder])).values()];
  }

  /** Every skill and command that a host finds, in its order of precedence. */
  sightingsOf(host: string, places: Places, site: Site, setup: Setup): Sighting[] {
    const { folders = places.folders, plugins = [], lastFolders = [] } = setup;
    const { commandDepth: depth = 0 } = places;
    const located = folders.flatMap((folder) => locationsOf(folder, places, site));
    for (const { folder, scope } of located) if (scope === "project") this.projectPlaces.add(folder);
    const holdsCommands = ({ folder }: Location): boolean => depth > 0 && nameOf(folder) === "commands";
    return [
      ...located.filter((location) => !holdsCommands(location)).flatMap((location) => this.#skillsIn(location)),
      ...plugins.flatMap((plugin) => this.#partsOf(plugin, host, depth)),
      ...lastFolders.flatMap((folder) => this.#skillsIn({ folder, scope: "user" })),
      ...located.filter(holdsCommands).flatMap((location) => this.#commandsIn(location, depth)),
    ];
  }

  #skillsIn({ folder: place, scope }: Location): Sighting[] {
    const tree = this.#tree;
    const found = this.#searched.get(place) ?? discover(tree, [{ folder: place }]);
    this.#searched.set(place, found);
    for (const { folder } of found.plugins ?? []) this.pluginFolders.add(folder);
    return found.sources
      .filter(({ layout }) => layout !== "command")
      .flatMap(({ layout, folder, fileName, aliases = [] }) =>
        [folder, ...aliases].map((path) => ({ tree, layout, folder: path, fileName, scope })),
      )
      .sort((a, b) => compareText(a.folder, b.folder))
      .map((source) => ({ source, place, root: place }));
  }

  /** `folder` may also be a single command's file. */
  #commandsIn({ folder: place, scope }: Location, depth: number): Sighting[] {
    const tree = this.#tree;
    const isFile = place.endsWith(".md") && tree.realPath(place) !== undefined;
    const files = isFile ? [place] : commandFilesIn(tree, place, depth, (unread) => this.#unlisted.push(unread));
    return files.map((file) => {
      const [folder, fileName] = [parentOf(file), nameOf(file)];
      const layout = fileName === SKILL_FILE ? "folder" : "command";
      const root = layout === "folder" ? parentOf(folder) : isFile ? folder : place;
      return { source: { tree, layout, folder, fileName, scope }, place, root };
    });
  }

  #partsOf(installed: InstalledPlugin, host: string, commandDepth: number): Sighting[] {
    const tree = this.#tree;
    const contents = installed.isEnabled ? this.#contentsOf(installed, host) : { reason: "it is switched off" };
    if ("reason" in contents) {
      this.idlePlugins.push({ host, name: installed.name, reason: contents.reason });
      return [];
    }
    const { folder: place, name, version = installed.version } = contents;
    this.pluginFolders.add(place);
    const plugin = { name, origin: { kind: installed.kind, name: installed.name, ...(version && { version }) } };
    const further = (installed.skillFolders ?? [])
      .map((path) => joinPath(place, path))
      .flatMap((folder) => entriesOf(tree, folder).map((entry) => joinPath(folder, entry.name)))
      .filter((folder) => pluginAt(tree, folder).file(SKILL_FILE));
    const skills = [...contents.skills.map(parentOf), ...further].map((folder): Sighting => ({
      source: { tree, layout: "folder", folder, fileName: SKILL_FILE, scope: "user", installedWith: place },
      place,
      root: parentOf(folder),
      plugin,
    }));
    const commands = contents.commands
      .flatMap((folder) => this.#commandsIn({ folder, scope: "user" }, commandDepth))
      // A skill in a folder of commands is among `skills` already, with all its files.
      .filter(
        ({ source }) =>
          source.layout === "command" &&
          !contents.skills.some((file) => isWithin(parentOf(file), source.folder) && parentOf(file) !== place),
      )
      .map(({ source, root }) => ({ source: { ...source, commandOf: place }, place, root, plugin }));
    return [...skills, ...commands];
  }

  #contentsOf(installed: InstalledPlugin, host: string): InstalledContents | { reason: string } {
    const { folder, version } = installed;
    const [name] = partsOfId(installed.name);
    const installer = INSTALL_HOSTS.find(({ id }) => id === host);
    if (installer) return contentsOfInstalled(installer, this.#tree, { ...installed, name });
    return folder ? { folder, name, version, skills: [], commands: [] } : { reason: "its files are not there" };
  }
}

interface Location {
  readonly folder: string;
  readonly scope: Scope;
}

function locationsOf(folder: string, places: Places, site: Site): Location[] {
  if (!folder.startsWith(".")) return [{ folder: site.locate(folder), scope: "user" }];
  return places
    .projectFolders(site, folder)
    .map((project) => ({ folder: joinPath(project, folder), scope: project === site.home ? "user" : "project" }));
}
