import { definePluginRule, fieldOf, quote, type MarketplaceEntry, type Placed } from "@skillcheck/core";
import { costOf, costTo, wordingWithCost, type Cost } from "../cost.js";
import { marketplaceWith, pluginWith } from "../example-repository.js";
import { readersOf, sitesOf } from "../sites.js";
import { MEASURED } from "../sources.js";

interface Mismatch {
  readonly at: Placed;
  readonly name: string;
  readonly other: string;
  readonly location: string;
  readonly cost: Cost;
}

export const nameMismatch = definePluginRule({
  name: "name-mismatch",
  severity: "error",
  summary: "A plugin has the same name in its manifests and in the entry that lists it.",
  why: "Codex refuses a plugin whose names differ. Elsewhere it is installed by one name, and its skills are called by the other. That may be meant, so it is a suggestion unless the repository has a manifest for a host that refuses the plugin.",
  source: MEASURED,
  supersedes: ["plugins/install-refused"],
  messages: {
    differs: ({ name, other, location, cost }: Mismatch) =>
      wordingWithCost(
        `The name is ${quote(name)} here, and ${quote(other)} in the plugin's ${location}.`,
        { ...cost, isOptional: !cost.isMeant },
        "Use one name in both.",
      ),
  },
  checkPlugin({ plugin, report }) {
    for (const mismatch of plugin.listings.flatMap(mismatchesOf)) report("differs", mismatch.at, mismatch);
    if (plugin.listings.length > 0) return;
    const [first, ...others] = sitesOf(plugin).flatMap(({ location, value }) => {
      const name = fieldOf(value, "name")?.passage;
      return name ? { location, name } : [];
    });
    for (const { name } of others) {
      if (!first || name.text === first.name.text) continue;
      const cost = { hosts: [], isMeant: false };
      report("differs", name, { at: name, name: name.text, other: first.name.text, location: first.location, cost });
    }
  },
  checkMarketplace({ marketplace, report }) {
    for (const mismatch of marketplace.entries.flatMap(mismatchesOf)) report("differs", mismatch.at, mismatch);
  },
  examples: {
    valid: [{ title: "One name", repository: pluginWith({}, marketplaceWith()) }],
    invalid: [
      {
        title: "In an entry",
        repository: pluginWith({}, marketplaceWith({ name: "ocean" })),
        marks: "ocean",
        says: "Codex",
        severity: "suggestion",
      },
      {
        title: "In an entry, with a manifest for Codex",
        repository: { ...marketplaceWith(), ".codex-plugin/plugin.json": '{ "name": "ocean" }' },
        marks: "sea",
      },
      {
        title: "In two manifests",
        repository: pluginWith({}, { ".codex-plugin/plugin.json": '{ "name": "ocean" }' }),
        marks: "ocean",
        severity: "suggestion",
      },
    ],
  },
});

function mismatchesOf({ plugin, value, marketplace }: MarketplaceEntry): Mismatch[] {
  const name = fieldOf(value, "name")?.passage;
  if (!plugin || !name) return [];
  const mismatches = sitesOf(plugin).flatMap((site) => {
    const other = fieldOf(site.value, "name")?.passage?.text;
    const hosts = readersOf(marketplace).filter(
      (host) => host.manifestPaths.find((path) => plugin.manifests.has(path)) === site.location,
    );
    if (!other || other === name.text || hosts.length === 0) return [];
    const refusing = costOf(site, { fields: { name: "other" } }).hosts;
    const cost = costTo(
      hosts.filter((host) => refusing.includes(host.name)),
      [marketplace.location, ...site.manifests],
    );
    return { at: name, name: name.text, other, location: site.location, cost };
  });
  return mismatches.sort((a, b) => b.cost.hosts.length - a.cost.hosts.length).slice(0, 1);
}
