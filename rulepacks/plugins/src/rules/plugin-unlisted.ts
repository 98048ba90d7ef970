import { definePluginRule, isWithin, marketplacesAround, parentOf, quote } from "@skillcheck/core";
import { json, MANIFEST, marketplaceWith } from "../example-repository.js";
import { textOf } from "../hosts/reading.js";
import { isSetAside } from "../set-aside.js";
import { MEASURED } from "../sources.js";

const twoPlugins = (second: string): Record<string, string> => ({
  [`plugins/sea/${MANIFEST}`]: json({ name: "sea" }),
  [`${second}/${MANIFEST}`]: json({ name: "sky" }),
});

export const pluginUnlisted = definePluginRule({
  name: "plugin-unlisted",
  severity: "warning",
  summary: "A plugin is listed in its repository's marketplace.",
  why: "A host offers only what the marketplace lists, so a plugin that was added without an entry cannot be installed. It is reported where no marketplace names it, and it lies beside a plugin that is listed.",
  help: 'Add an entry with the plugin\'s name and folder to "plugins" in marketplace.json.',
  source: MEASURED,
  messages: {
    unlisted: ({ name }: { name: string }) => ({
      message: `No marketplace lists the plugin ${quote(name)}, so nobody can install it.`,
    }),
  },
  checkPlugin({ plugin, report }) {
    const { tree, folder, name } = plugin;
    const [manifest] = plugin.manifests.values();
    const marketplaces = marketplacesAround(tree, folder);
    // A marketplace that cannot be read may well list it.
    if (!manifest || marketplaces.some((each) => each.manifest.json.problems.length > 0)) return;
    const entries = marketplaces.flatMap((each) => each.entries);
    if (entries.some((entry) => entry.folder === folder || textOf(entry.value, "name") === name)) return;
    const neighbour = entries.find((entry) => entry.plugin && parentOf(entry.plugin.folder) === parentOf(folder));
    if (!neighbour || isSetAside(neighbour.marketplace.folder, folder)) return;
    const isPartOfListed = entries.some((entry) => entry.folder !== undefined && isWithin(entry.folder, folder));
    if (!isPartOfListed) report("unlisted", manifest.field("name")?.value ?? manifest, { name });
  },
  examples: {
    valid: [
      {
        title: "A template",
        repository: { ...marketplaceWith({ source: "./plugins/sea" }), ...twoPlugins("plugins/template") },
      },
    ],
    invalid: [
      {
        title: "A new plugin without an entry",
        repository: { ...marketplaceWith({ source: "./plugins/sea" }), ...twoPlugins("plugins/sky") },
        marks: '"sky"',
        says: "sky",
      },
    ],
  },
});
