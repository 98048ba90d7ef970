import { mainPathOf, Skill } from "@skillcheck/core";
import type {
  HostListing,
  IdlePlugin,
  MarkdownParser,
  Origin,
  PluginSource,
  SkillSource,
  Standing,
  UnreadFolder,
} from "@skillcheck/core";
import { PROFILES, type Host, type Setup } from "@skillcheck/pack-portability";
import { budgetsOf } from "./budget.js";
import { groupByCopy } from "./copies.js";
import { installerOrigins } from "./installer-locks.js";
import { siteOf, type Machine } from "./machine.js";
import { SettingsFiles } from "./settings-files.js";
import { Search, type Sighting } from "./sightings.js";
import { standingsOn, type HostOutcome } from "./standings.js";

/** One skill or command, however many paths lead to it. */
export interface Copy {
  readonly source: SkillSource & Required<Pick<SkillSource, "standings">>;
  /** The folder of skills, of commands or of the plugin. */
  readonly place: string;
  readonly origin: Origin | undefined;
}

export interface Installation {
  readonly copies: readonly Copy[];
  readonly hosts: readonly HostListing[];
  readonly plugins: readonly PluginSource[];
  /** The project's folders in which the hosts look. They need not exist. */
  readonly projectPlaces: readonly string[];
  readonly idlePlugins: readonly IdlePlugin[];
  readonly unread: readonly UnreadFolder[];
}

/** All that the hosts would find if they were started on the machine, and what each does with it. */
export function installationOf(machine: Machine): Installation {
  const files = new SettingsFiles(machine.tree);
  const search = new Search(machine.tree);
  const searches = PROFILES.flatMap((host) => {
    const { id, places } = host;
    if (!places) return [];
    const site = siteOf(machine, places, files);
    const setup = places.configure?.(site) ?? {};
    return { host, places, setup, sightings: search.sightingsOf(id, places, site, setup) };
  });

  const groups = groupByCopy(searches.flatMap(({ sightings }) => sightings));
  const skillAt = skillReader();
  const copyOf = (sighting: Sighting): Skill => skillAt(groups.get(sighting)?.[0] ?? sighting);
  const verdicts = searches.map(({ host, places, setup, sightings }) => {
    const candidates = sightings.map((sighting) => ({ ...sighting, skill: skillAt(sighting), copy: copyOf(sighting) }));
    return withinBudget(host, setup, standingsOn(host, places, setup, candidates));
  });

  const distinct = [...new Set(groups.values())];
  const recorded = installerOrigins(
    machine,
    files,
    distinct.map(([first]) => skillAt(first)),
  );
  const copies = distinct.map((group): Copy => {
    const [first] = group;
    const copy = skillAt(first);
    const aliases = [...new Set(group.map(({ source }) => source.folder))].slice(1);
    const standings = verdicts.flatMap(({ listing, standings: all }) => {
      const standing = all.get(copy);
      return standing ? [[listing.id, standing] as const] : [];
    });
    return {
      source: { ...first.source, ...(aliases.length > 0 && { aliases }), standings: Object.fromEntries(standings) },
      place: first.place,
      origin: first.plugin?.origin ?? recorded.get(copy),
    };
  });
  return {
    copies,
    hosts: verdicts.map(({ listing }) => listing),
    plugins: [...search.pluginFolders].map((folder) => ({ tree: machine.tree, folder })),
    projectPlaces: [...search.projectPlaces],
    idlePlugins: search.idlePlugins,
    unread: [...files.unread, ...search.unread],
  };
}

/** No host parses a skill's Markdown to list it. */
export const NO_PARSER: MarkdownParser = () => ({ type: "root", children: [] });

/** Reads each path once for all hosts. */
function skillReader(): (sighting: Sighting) => Skill {
  const skills = new Map<string, Skill>();
  return ({ source, plugin }) => {
    const key = `${Boolean(plugin)} ${mainPathOf(source)}`;
    const skill = skills.get(key) ?? new Skill(source, NO_PARSER);
    skills.set(key, skill);
    return skill;
  };
}

function withinBudget(
  { id, name, version }: Host,
  { listing }: Setup,
  outcomes: ReadonlyMap<Skill, HostOutcome>,
): { listing: HostListing; standings: Map<Skill, Standing> } {
  const budgets = listing ? budgetsOf(listing, outcomes) : [];
  const [budget] = budgets;
  const cut = new Set(budget?.cut);
  const standings = new Map(
    [...outcomes].map(([copy, { standing, entry }]) => [
      copy,
      {
        ...standing,
        ...(entry && budget && listing?.isBudgetConfigured && { budget: budget.characters }),
        ...(budget && cut.has(copy.path) && { cut: budget.cuts }),
      },
    ]),
  );
  const listed = [...standings.values()].filter(({ status }) => status === "listed");
  const bundledCharacters = listing?.bundledCharacters ?? 0;
  const characters = listed.reduce((sum, standing) => sum + standing.characters, bundledCharacters);
  return {
    standings,
    listing: { id, name, ...(version && { version }), skills: listed.length, characters, bundledCharacters, budgets },
  };
}
