import {
  collectionFolderOf,
  compareText,
  listed,
  memoryTree,
  parentOf,
  quote,
  Skill,
  SkillcheckError,
  type Discovery,
  type LeftOut,
  type Mask,
  type ShownListing,
  type SkillSource,
  type Standing,
} from "@skillcheck/core";
import { PROFILES, type Listing, type Places, type Setup } from "@skillcheck/pack-portability";
import { budgetsOf } from "./budget.js";
import { NO_PARSER } from "./installation.js";
import { siteOf } from "./machine.js";
import { SettingsFiles } from "./settings-files.js";
import { standingsOn, type Candidate } from "./standings.js";

export interface ShowOptions {
  /** In characters, in place of the host's default. */
  readonly budget?: number | undefined;
  /** Hides the secrets in each entry. */
  readonly mask?: Mask;
}

/** What a host with its default settings would tell its model, if just these skills were installed side by side. */
export function shownListingOf(discovery: Discovery, hostId: string, options: ShowOptions = {}): ShownListing {
  const { mask = (text) => text } = options;
  const host = PROFILES.find(({ id }) => id === hostId);
  if (!host?.places) {
    const known = PROFILES.flatMap(({ id, places }) => (places ? id : []));
    throw new SkillcheckError(`No listing is known for the host ${quote(hostId)}. Choose ${listed(known, "or")}.`);
  }
  const setup = defaultsOf(host.places);
  const { listing } = setup;
  if (!listing && options.budget !== undefined) {
    throw new SkillcheckError(`A budget cannot be set for ${host.name}, since it is not known to cut its listing.`);
  }

  const sources = [...discovery.sources, ...(discovery.neighbours ?? [])]
    .filter(({ layout }) => layout !== "command" || host.places?.commandDepth)
    // What a budget cuts goes by the order, which must not depend on the skill that was named.
    .toSorted((a, b) => compareText(a.folder, b.folder));
  const outcomes = standingsOn(host, host.places, setup, sources.map(candidateOf));
  const [budget] = listing ? budgetsOf(withBudget(listing, options.budget), outcomes) : [];
  const cut = new Set(budget?.cut);

  const entries: { path: string; name: string; text: string }[] = [];
  const leftOut: LeftOut[] = [];
  for (const [{ path, name }, { entry, standing }] of outcomes) {
    const lines = entry && listing?.linesOf(entry, mask);
    const line = lines ? lines[cut.has(path) ? "cut" : "full"] : entry && `- ${standing.name}: ${entry.description}`;
    if (line) entries.push({ path, name: mask(standing.name), text: mask(line.trimEnd()) });
    else
      leftOut.push({ path, name, reason: entry ? `${host.name}'s listing has no room for it` : whyLeftOut(standing) });
  }
  return {
    host: { id: host.id, name: host.name, ...(host.version && { version: host.version }) },
    entries,
    budget: budget?.characters,
    nameOnly: budget?.cuts === "description" ? budget.cut : [],
    leftOut,
  };
}

/** The host's setup on an empty machine, so that a result does not depend on who runs the test. */
function defaultsOf(places: Places): Setup {
  const tree = memoryTree({});
  return places.configure?.(siteOf({ tree, cwd: "/", home: "/", env: {} }, places, new SettingsFiles(tree))) ?? {};
}

function candidateOf(source: SkillSource): Candidate {
  const skill = new Skill(source, NO_PARSER);
  const root = source.layout === "folder" ? parentOf(source.folder) : collectionFolderOf(source);
  return { source, skill, copy: skill, root, place: root };
}

function withBudget(listing: Listing, characters: number | undefined): Listing {
  return {
    ...listing,
    budgets: listing.budgets.map((each) => ({ ...each, characters: characters ?? each.characters })),
  };
}

function whyLeftOut({ host, reason, shadowedBy }: Standing): string {
  return shadowedBy === undefined
    ? `${host} leaves it out, since ${reason}`
    : `${host} lists ${shadowedBy} in its place`;
}
