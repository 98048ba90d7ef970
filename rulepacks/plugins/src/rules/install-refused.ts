import { contains, definePluginRule, listed, type Place } from "@skillcheck/core";
import { costTo, type Cost } from "../cost.js";
import { MANIFEST, marketplaceWith, pluginWith } from "../example-repository.js";
import { faultySourcesOf } from "../faulty-sources.js";
import { Refusal, type InstallHost } from "../hosts/host.js";
import { INSTALL_HOSTS } from "../hosts/index.js";
import { installAlone, installMarketplace } from "../hosts/installs.js";
import type { FaultyPath, Folded } from "../parts/fold-paths.js";
import { invalidPathsOfEntries, invalidPathsOfPlugin } from "../parts/invalid-paths.js";
import { isWrittenFor, marketplaceSiteOf, readersOf } from "../sites.js";
import { MEASURED } from "../sources.js";
import { unfoundSourcesOf } from "../unfound-sources.js";

interface Refused {
  readonly host: InstallHost;
  readonly refusal: Refusal;
  /** The manifests that show whether the host is meant. */
  readonly locations: readonly string[];
}

export const installRefused = definePluginRule({
  name: "install-refused",
  severity: "error",
  summary: "No host that a plugin is meant for refuses it.",
  why: "It reports each cause that no more specific rule names, such as a name that a host does not take, a repeated entry, a server of the wrong shape, or a manifest behind a link.",
  help: "Mend what the message names, and check again: a host stops at its first fault.",
  source: MEASURED,
  messages: {
    refused: ({ reason, cost }: { reason: string; cost: Cost }) =>
      `${listed(cost.hosts)} cannot install the plugin: ${reason.replace(/^its plugin\b/, "the plugin")}.`,
  },
  checkPlugin({ plugin, report }) {
    const locations = [...plugin.manifests.keys()];
    // An entry's faults show from its marketplace, and a file of hooks has a rule of its own.
    const isInManifest = ({ at }: Refusal): boolean =>
      [...plugin.manifests.values()].some(({ path }) => path === at.file);
    const refusals = INSTALL_HOSTS.flatMap((host) => {
      const installs = plugin.listings.flatMap(
        ({ marketplace }) => installMarketplace(marketplace, host)?.installs ?? [],
      );
      const own = installs.filter(({ folder }) => folder === plugin.folder);
      const isAlone = own.length === 0 && locations.some((path) => isWrittenFor(host, path));
      const around = [...locations, ...plugin.listings.map(({ marketplace }) => marketplace.location)];
      return (isAlone ? [installAlone(plugin, host)] : own).flatMap(({ outcome }) =>
        outcome instanceof Refusal && isInManifest(outcome) ? { host, refusal: outcome, locations: around } : [],
      );
    });
    for (const { at, ...data } of grouped(withoutRepeatedPaths(refusals, invalidPathsOfPlugin(plugin))))
      report("refused", at, data);
  },
  checkMarketplace({ marketplace, report }) {
    const locations = marketplaceSiteOf(marketplace).marketplaces;
    const refusals = readersOf(marketplace).flatMap((host) => {
      const { refusal, installs = [] } = installMarketplace(marketplace, host) ?? {};
      return [refusal, ...installs.map(({ outcome }) => outcome)].flatMap((each) =>
        each instanceof Refusal && each.at.file === marketplace.manifest.path ? { host, refusal: each, locations } : [],
      );
    });
    // The finding at the first of several sources with one fault stands for the others.
    const repeats = [...faultySourcesOf(marketplace), ...unfoundSourcesOf(marketplace)].flatMap((alike) =>
      alike.slice(1).map(({ source }) => source),
    );
    for (const { at, ...data } of grouped(withoutRepeatedPaths(refusals, invalidPathsOfEntries(marketplace))))
      if (!repeats.some((source) => contains(source, at))) report("refused", at, data);
  },
  examples: {
    valid: [
      { title: "A plugin and its marketplace", repository: pluginWith({}, marketplaceWith()) },
      { title: "A plugin that is off until it is enabled", repository: pluginWith({ defaultEnabled: false }) },
      { title: "No manifest, which only Codex needs", repository: marketplaceWith() },
    ],
    invalid: [
      { title: "A name with a space", repository: pluginWith({ name: "open sea" }), marks: '"open sea"' },
      {
        title: "Parts in an entry that is not strict, beside a manifest",
        repository: pluginWith({}, marketplaceWith({ strict: false, skills: "./skills" })),
        marks: '"skills"',
      },
      {
        title: "A manifest for Codex behind a link",
        repository: pluginWith({}, { ".codex-plugin/plugin.json": { link: `../${MANIFEST}` } }),
        marks: "",
        says: "Codex",
      },
    ],
  },
});

/** The finding at the first of many paths with one fault stands for the refusals that the others cause. */
function withoutRepeatedPaths(refusals: readonly Refused[], invalid: readonly Folded<FaultyPath>[]): Refused[] {
  const repeats = invalid.flatMap(({ others }) => others);
  return refusals.filter(({ refusal }) => !repeats.some(({ named }) => contains(refusal.at, named.value)));
}

/** One finding for each place, where it costs a host that is meant. */
function grouped(refusals: readonly Refused[]): { at: Place; reason: string; cost: Cost }[] {
  const keyOf = ({ refusal: { at } }: Refused): string => `${at.file} ${at.start}`;
  const meant = refusals.filter(
    ({ host, refusal, locations }) => !refusal.isWanted && locations.some((path) => isWrittenFor(host, path)),
  );
  return [...new Map(meant.toReversed().map((it) => [keyOf(it), it]))].map(([key, { refusal, locations }]) => {
    const hosts = new Set(refusals.filter((it) => keyOf(it) === key).map(({ host }) => host));
    return { at: refusal.at, reason: refusal.reason, cost: costTo([...hosts], locations) };
  });
}
