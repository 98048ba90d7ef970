import {
  definePluginRule,
  entriesOf,
  escapeRegExp,
  isWithin,
  joinPath,
  marketplacesAround,
  nameOf,
  parentOf,
  peek,
  quote,
  LIMITS,
  type Marketplace,
} from "@skillcheck/core";
import { json, MANIFEST, marketplaceWith } from "../example-repository.js";
import { textOf } from "../hosts/reading.js";
import { isSetAside } from "../set-aside.js";
import { MEASURED } from "../sources.js";

const twoPlugins = (second: string): Record<string, string> => ({
  [`plugins/sea/${MANIFEST}`]: json({ name: "sea" }),
  [`${second}/${MANIFEST}`]: json({ name: "sky" }),
});
const WITHOUT_ENTRY = { ...marketplaceWith({ source: "./plugins/sea" }), ...twoPlugins("plugins/sky") };

export const pluginUnlisted = definePluginRule({
  name: "plugin-unlisted",
  severity: "warning",
  summary: "A plugin is listed in its repository's marketplace.",
  why: "A host offers only what the marketplace lists, so a plugin that was added without an entry cannot be installed. It is reported where no marketplace names it, and it lies beside a plugin that is listed. An unfinished or retired plugin is left out on purpose, so this is a suggestion unless the README presents the plugin.",
  help: 'Add an entry with the plugin\'s name and folder to "plugins" in marketplace.json.',
  source: MEASURED,
  messages: {
    unlisted: ({ name, isPresented }: { name: string; isPresented: boolean }) => ({
      message: `No marketplace lists the plugin ${quote(name)}, so nobody can install it.`,
      severity: isPresented ? ("warning" as const) : ("suggestion" as const),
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
    if (isPartOfListed || isInOtherCatalogue(neighbour.marketplace, name)) return;
    const isPresented = presents(neighbour.marketplace.file("README.md")?.passage.text ?? "", name);
    report("unlisted", manifest.field("name")?.value ?? manifest, { name, isPresented });
  },
  examples: {
    valid: [
      {
        title: "A template",
        repository: { ...marketplaceWith({ source: "./plugins/sea" }), ...twoPlugins("plugins/template") },
      },
      {
        title: "In a second catalogue",
        repository: { ...WITHOUT_ENTRY, ".claude-plugin/extras.json": json({ plugins: [{ name: "sky" }] }) },
      },
    ],
    invalid: [
      {
        title: "A new plugin without an entry",
        repository: { ...WITHOUT_ENTRY, "README.md": "Run `/plugin install sky@coast`." },
        marks: '"sky"',
        says: "sky",
      },
      { title: "One that may be unfinished", repository: WITHOUT_ENTRY, marks: '"sky"', severity: "suggestion" },
    ],
  },
});

/** Whether a README has the name in a command that installs it, as a heading, or set off as in a list of plugins. */
function presents(readme: string, name: string): boolean {
  return new RegExp(String.raw`(?:\binstall |# |[\x60*[>]|\| )${escapeRegExp(name)}(?:[@\x60*\]<]| \||$)`, "m").test(
    readme,
  );
}

/** A repository with several catalogues keeps them side by side, and may link one into the place where hosts look. */
function isInOtherCatalogue({ tree, manifest }: Marketplace, name: string): boolean {
  const file = tree.realPath(manifest.at.file) ?? manifest.at.file;
  const folder = parentOf(file);
  return entriesOf(tree, folder).some((entry) => {
    const text =
      entry.name.endsWith(".json") && entry.name !== nameOf(file)
        ? peek(tree, joinPath(folder, entry.name), LIMITS.fileBytes)
        : "";
    return text.includes('"plugins"') && new RegExp(String.raw`"name"\s*:\s*"${escapeRegExp(name)}"`).test(text);
  });
}
