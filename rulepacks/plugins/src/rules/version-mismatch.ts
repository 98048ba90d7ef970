import {
  definePluginRule,
  edit,
  fieldOf,
  quote,
  type Fix,
  type MarketplaceEntry,
  type Passage,
  type Plugin,
} from "@skillcheck/core";
import { marketplaceWith, pluginWith } from "../example-repository.js";
import { sitesOf } from "../sites.js";

interface Mismatch {
  readonly version: Passage;
  readonly other: string;
  readonly location: string;
}

export const versionMismatch = definePluginRule({
  name: "version-mismatch",
  severity: "warning",
  summary: "A plugin has the same version in its manifests and in the entry that lists it.",
  why: "A host takes the version from the manifest that it reads, and offers an update only when that changes. A release that raises only one of them does not reach everyone.",
  help: "Raise them together, or keep the version in the plugin's manifest alone.",
  source: "Claude Code's plugin reference",
  fixes: ["unsafe"],
  messages: {
    differs: ({ version, other, location }: Mismatch) =>
      `The version is ${quote(version.text)} here, and ${quote(other)} in the plugin's ${location}. Every host still installs it, but one of the two is stale.`,
  },
  checkPlugin({ plugin, report }) {
    const [first, ...others] = versionsOf(plugin);
    const amongManifests = others.flatMap(({ version }) =>
      first && !isSameRelease(version, first.version)
        ? { version, other: first.version.text, location: first.location }
        : [],
    );
    for (const it of [...amongManifests, ...plugin.listings.flatMap(mismatchesOf)])
      report("differs", it.version, it, { fix: fixFor(it) });
  },
  checkMarketplace({ marketplace, report }) {
    for (const it of marketplace.entries.flatMap(mismatchesOf)) report("differs", it.version, it, { fix: fixFor(it) });
  },
  examples: {
    valid: [
      { title: "One version", repository: pluginWith({ version: "1.0.0" }, marketplaceWith({ version: "1.0.0" })) },
      {
        title: "A build of the same release",
        repository: pluginWith({ version: "1.0.0+b7" }, marketplaceWith({ version: "1.0.0" })),
      },
      {
        title: "The marketplace's own version",
        repository: pluginWith({ version: "1.0.0" }, marketplaceWith({}, { version: "3.0.0" })),
      },
    ],
    invalid: [
      {
        title: "In an entry",
        repository: pluginWith({ version: "2.0.0" }, marketplaceWith({ version: "1.0.0" })),
        marks: "1.0.0",
        fixed: { repository: marketplaceWith({ version: "2.0.0" }) },
      },
      {
        title: "In two manifests, where the older one is not changed for you",
        repository: pluginWith({ version: "1.0.0" }, { ".codex-plugin/plugin.json": '{ "version": "1.1.0" }' }),
        marks: "1.1.0",
      },
    ],
  },
});

/** What follows a `+` tells builds of one release apart. */
const isSameRelease = (a: Passage, b: Passage): boolean => a.text.split("+", 1)[0] === b.text.split("+", 1)[0];

function versionsOf(plugin: Plugin): { location: string; version: Passage }[] {
  return sitesOf(plugin).flatMap(({ location, value }) => {
    const version = fieldOf(value, "version")?.value;
    return version?.type === "string" ? { location, version: version.passage } : [];
  });
}

function mismatchesOf({ plugin, value }: MarketplaceEntry): Mismatch[] {
  const version = fieldOf(value, "version")?.value;
  const versions = plugin ? versionsOf(plugin) : [];
  const [first] = versions;
  if (!first || version?.type !== "string" || versions.some((it) => isSameRelease(it.version, version.passage)))
    return [];
  return [{ version: version.passage, other: first.version.text, location: first.location }];
}

/** Only ever raises a version. */
function fixFor({ version, other }: Mismatch): Fix | undefined {
  const isNewer = /^\d+(?:\.\d+)*$/.test(other) && other.localeCompare(version.text, "en", { numeric: true }) > 0;
  return isNewer
    ? { safety: "unsafe", title: `Raise it to ${other}`, edits: [edit.replace(version, other)] }
    : undefined;
}
