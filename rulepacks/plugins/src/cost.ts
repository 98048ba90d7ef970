import { dataOf, listed, memoryTree, pluginAt, plural, type Json, type Value, type Wording } from "@skillcheck/core";
import type { InstallHost } from "./hosts/host.js";
import { INSTALL_HOSTS } from "./hosts/index.js";
import { installMarketplace, skillsFrom } from "./hosts/installs.js";
import { isWrittenFor, type Site } from "./sites.js";

// A fault's "cost" is the list of hosts on which it loses skills. A host stops at the first fault, which would hide the
// cost of the others. So each fault is put alone into a small made-up repository with the same manifests, and our model
// of each host installs that.

export interface Change {
  /** Fields in place of the site's own. Undefined leaves one out. */
  readonly fields?: Readonly<Record<string, Json | undefined>>;
  /** Rewrites the site's file. */
  readonly text?: (json: string) => string;
  /** The plugin's folder in the marketplace, where that matters. */
  readonly folder?: string;
  readonly pluginRoot?: string | undefined;
}

export interface Cost {
  readonly hosts: readonly string[];
  /** The repository has a manifest that is written for one of these hosts, so its author means to support that host. */
  readonly isMeant: boolean;
  /** The author loses nothing by leaving the fault, so it is only a suggestion. */
  readonly isOptional?: boolean;
}

/** The folder beside `skills` that holds a second skill, for changes that name one. */
export const OTHER_SKILLS = "kit";

const SKILL = "---\nname: a\ndescription: A skill.\n---\n";

/**
 * The hosts that deliver fewer skills with `change` than with `sound`, which is the same manifest without the fault.
 */
export function costOf(site: Site, change: Change, sound: Change = {}): Cost {
  const [before, after] = [skillCounts(site, sound), skillCounts(site, change)];
  const cost = costTo(
    INSTALL_HOSTS.filter((_, index) => (after[index] ?? 0) < (before[index] ?? 0)),
    [site.location, ...site.marketplaces, ...(site.kind === "manifest" ? site.manifests : [])],
  );
  return site.isCopy ? { ...cost, isOptional: true } : cost;
}

/** The cost of a field's value as it is written. */
export function costOfField(site: Site, key: string, value: Value): Cost {
  return costOf(site, { fields: { [key]: dataOf(value) } });
}

/** `locations` are those of the repository's manifests, which show the hosts that it is meant for. */
export function costTo(hosts: readonly InstallHost[], locations: readonly string[]): Cost {
  const isMeant = hosts.some((host) => locations.some((path) => isWrittenFor(host, path)));
  return { hosts: hosts.map(({ name }) => name), isMeant };
}

/** A finding's wording with its cost. It is an error only where it costs a host that the repository is meant for. */
export function wordingWithCost(
  fault: string,
  { hosts, isMeant, isOptional }: Cost,
  help?: string,
  loss = "cannot install the plugin",
): Wording {
  const cost = hosts.length > 0 ? `${listed(hosts)} ${loss}.` : "No host refuses the plugin for it today.";
  const severity = isOptional ? "suggestion" : isMeant ? undefined : "warning";
  return { message: `${fault} ${cost}`, help, ...(severity && { severity }) };
}

/** `wordingWithCost` for a finding at one entry, which also stands for `others` with the same fault. */
export function wordingForEntries(fault: string, cost: Cost, help: string, others: number): Wording {
  if (others === 0) return wordingWithCost(fault, cost, help);
  const more = plural(others, "more entry", "more entries");
  return wordingWithCost(`${fault} The same fault is in ${more}.`, cost, help, "cannot install these plugins");
}

const knownCounts = new Map<string, readonly number[]>();
const MOST_KNOWN = 1000;

function skillCounts(site: Site, change: Change): readonly number[] {
  const files = smallRepository(site, change);
  const key = JSON.stringify(files);
  const known = knownCounts.get(key);
  if (known) return known;
  const root = pluginAt(memoryTree(files), "/");
  const counts = INSTALL_HOSTS.map((host) => {
    const added = installMarketplace(root, host);
    const install = added?.refusal ? undefined : added?.installs[0];
    return install ? new Set(skillsFrom(install)).size : 0;
  });
  if (knownCounts.size >= MOST_KNOWN) knownCounts.clear();
  knownCounts.set(key, counts);
  return counts;
}

function smallRepository(
  site: Site,
  { fields, text = (json) => json, folder = "sea", pluginRoot }: Change,
): Record<string, string> {
  const changed = (kind: Site["kind"], location: string): Change["fields"] =>
    kind === site.kind && location === site.location ? fields : {};
  const inPlugin = (path: string): string => (folder === "" ? path : `${folder}/${path}`);
  // Names that differ are a fault of their own.
  const name = site.kind === "entry" && typeof fields?.["name"] === "string" ? fields["name"] : "sea";
  const files = {
    [inPlugin("skills/a/SKILL.md")]: SKILL,
    [inPlugin(`${OTHER_SKILLS}/b/SKILL.md`)]: SKILL,
    [inPlugin(`${OTHER_SKILLS}/c/SKILL.md`)]: SKILL,
  };
  const write = (path: string, location: string, data: unknown): void => {
    files[path] = location === site.location ? text(JSON.stringify(data)) : JSON.stringify(data);
  };
  for (const location of site.manifests)
    write(inPlugin(location), location, { name, ...changed("manifest", location) });
  for (const location of site.marketplaces) {
    const metadata = location === site.location && pluginRoot !== undefined ? { pluginRoot } : undefined;
    const plugins = [{ name, source: `./${folder}`, ...changed("entry", location) }];
    write(location, location, {
      name: "coast",
      owner: { name: "Club" },
      metadata,
      plugins,
      ...changed("marketplace", location),
    });
  }
  return files;
}
