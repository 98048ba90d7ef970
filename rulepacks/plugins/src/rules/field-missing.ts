import { definePluginRule, fieldOf, nearMiss, quote, type Placed } from "@skillcheck/core";
import { costOf, wordingWithCost, type Cost } from "../cost.js";
import { marketplaceWith, pluginWith } from "../example-repository.js";
import { sitesIn, sitesOf, type Site } from "../sites.js";
import { MEASURED } from "../sources.js";

const NEEDED: Readonly<Record<Site["kind"], Readonly<Record<string, string>>>> = {
  manifest: { name: '"my-plugin"' },
  marketplace: { name: '"my-plugins"', owner: '{ "name": "…" }', plugins: '[{ "name": "…", "source": "./…" }]' },
  entry: { name: '"my-plugin"', source: '"./plugins/my-plugin"' },
};

interface Missing {
  readonly at: Placed;
  readonly kind: Site["kind"];
  readonly key: string;
  readonly help: string;
  readonly cost: Cost;
}

export const fieldMissing = definePluginRule({
  name: "field-missing",
  severity: "error",
  summary: "A manifest, a marketplace and each of its entries have the fields that their hosts need.",
  why: "Without one, a host refuses the plugin or the whole marketplace. A field that no reader of the file needs is not asked for.",
  source: MEASURED,
  supersedes: ["plugins/install-refused"],
  messages: {
    missing: ({ kind, key, help, cost }: Missing) => wordingWithCost(`This ${kind} has no ${quote(key)}.`, cost, help),
  },
  checkPlugin({ plugin, report }) {
    for (const missing of sitesOf(plugin).flatMap(missingFrom)) report("missing", missing.at, missing);
  },
  checkMarketplace({ marketplace, report }) {
    for (const missing of sitesIn(marketplace).flatMap(missingFrom)) report("missing", missing.at, missing);
  },
  examples: {
    valid: [
      { title: "A plugin and its marketplace", repository: pluginWith({}, marketplaceWith()) },
      {
        title: "No owner, in a marketplace for Codex",
        repository: { ".agents/plugins/marketplace.json": '{ "name": "coast", "plugins": [] }' },
      },
    ],
    invalid: [
      { title: "No name", repository: pluginWith({ name: undefined }), marks: "{" },
      {
        title: "No owner",
        repository: marketplaceWith({}, { owner: undefined }),
        marks: "{",
        says: "Claude Code and Copilot CLI",
      },
      {
        title: "A path in place of a source",
        repository: marketplaceWith({ source: undefined, path: "./" }),
        marks: "{",
      },
    ],
  },
});

function missingFrom(site: Site): Missing[] {
  const { kind, value } = site;
  if (value?.type !== "mapping") return [];
  return Object.entries(NEEDED[kind]).flatMap(([key, example]) => {
    const cost = fieldOf(value, key) ? undefined : costOf(site, { fields: { [key]: undefined } });
    if (!cost?.hosts.length) return [];
    const typo = nearMiss(
      key,
      value.fields.map((field) => field.key),
    );
    const help = typo === undefined ? `Add "${key}": ${example}.` : `Rename ${quote(typo)} to "${key}".`;
    return { at: { ...value.at, end: value.at.start + 1 }, kind, key, help, cost };
  });
}
