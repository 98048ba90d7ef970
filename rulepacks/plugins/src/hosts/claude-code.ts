import { fieldOf, quote, type PluginRoot, type Value } from "@skillcheck/core";
import { refuseBrokenGuards } from "./claude-code-hooks.js";
import { ENTRY, isReserved, MANIFEST, MARKETPLACE } from "./claude-code-schemas.js";
import { Refusal, type InstallHost, type Listing } from "./host.js";
import { entriesIn, jsonOf, parseOrRefuse, pluginRootOf, refuseSource, textOf } from "./reading.js";
import { defaultFolders, isFolder, pathsOf, skillFilesAmong, skillsIn, type Search } from "./search.js";

const MANIFEST_PATH = ".claude-plugin/plugin.json";
const SEARCH: Search = { depth: 1, entersHidden: true, entersSkills: false, followsLinks: true };
const REMOTE_KINDS = new Set(["github", "url", "git-subdir", "npm", "pip", "archive"]);
const PART_KEYS = ["skills", "commands", "agents", "hooks", "outputStyles"];

export const claudeCode: InstallHost = {
  id: "claude-code",
  name: "Claude Code",
  version: "2.1.358",
  marketplacePaths: [".claude-plugin/marketplace.json"],
  manifestPaths: [MANIFEST_PATH],
  ownPaths: /^\.claude-plugin\//,

  addMarketplace(file) {
    const value = jsonOf(file, { takesBom: true });
    const { name, owner } = parseOrRefuse(MARKETPLACE, value, file.name);
    // A checkout does not show whose repository it is, so the owner's address stands for that.
    if (isReserved(name) && !owner.email?.endsWith("@anthropic.com"))
      throw new Refusal(
        `the marketplace's name ${quote(name)} is reserved for Anthropic`,
        fieldOf(value, "name")?.value.at ?? file.at,
      );
  },

  locate(listing) {
    const { source } = parseOrRefuse(ENTRY, listing.entry, "its marketplace entry");
    if (typeof source !== "string") {
      const kind = textOf(fieldOf(listing.entry, "source")?.value, "source") ?? "";
      return REMOTE_KINDS.has(kind) ? undefined : refuseSource(listing, "is of no kind that this host knows");
    }
    if (source === ".") return source;
    const pluginRoot = pluginRootOf(listing);
    if (pluginRoot !== undefined && /^\w[\w.-]*$/.test(source)) return `${pluginRoot}/${source}`;
    if (!source.startsWith("./")) refuseSource(listing, 'does not start with "./"');
    return /\/\.\.?(?:\/|$)/.test(source) ? refuseSource(listing, 'has a step that is "." or ".."') : source;
  },

  install(plugin, listing, isEnabled) {
    const file = plugin.file(MANIFEST_PATH);
    const value = file && jsonOf(file, { takesBom: true });
    const manifest = value && parseOrRefuse(MANIFEST, value, "plugin.json");
    const entry = listing && parseOrRefuse(ENTRY, listing.entry, "its marketplace entry");
    const conflict =
      manifest && entry?.strict === false && PART_KEYS.map((key) => fieldOf(listing?.entry, key)).find(Boolean);
    if (conflict)
      throw new Refusal(
        `its marketplace entry is not strict and names ${conflict.key}, though the plugin has a manifest`,
        conflict.keyAt,
      );
    const enabled = (fieldOf(listing?.entry, "defaultEnabled") ?? fieldOf(value, "defaultEnabled"))?.value;
    if (enabled?.source === "false" && !isEnabled)
      throw new Refusal("its plugin is off until the user enables it", enabled.at, { isWanted: true });
    if (listing) for (const declaring of [value, listing.entry]) refuseMissingDependencies(declaring, listing);
    refuseBrokenGuards(plugin, fieldOf(value, "hooks")?.value);

    const listed = pathsOf(entry?.skills);
    const isChosen = plugin.folder === listing?.root.folder && choosesAmong(plugin, listed);
    const isNamed = (manifest?.skills ?? entry?.skills) !== undefined;
    const searched = isChosen
      ? listed
      : [...(isNamed ? ["skills"] : defaultFolders(plugin)), ...pathsOf(manifest?.skills), ...listed];
    const commands = [...pathsOf(manifest?.commands ?? "commands"), ...pathsOf(entry?.commands)];
    const skills = [...skillsIn(plugin, [...searched, ...commands], SEARCH), ...skillFilesAmong(plugin, commands)];
    return { skills, searched, isChosen, commands };
  },
};

/** Several entries can share the marketplace's own folder, so there each gets only the skills that it names. */
function choosesAmong(plugin: PluginRoot, listed: readonly string[]): boolean {
  return listed.some((path) => isFolder(plugin, path)) && !listed.some((path) => plugin.resolve(path).path === "");
}

function refuseMissingDependencies(declaring: Value | undefined, { file }: Listing): void {
  const list = fieldOf(declaring, "dependencies")?.value;
  const own = textOf(file.json.value, "name");
  for (const item of list?.type === "list" ? list.items : []) {
    const [name = "", from = own] =
      item.type === "string"
        ? String(item.data).replace(/@\^.*/, "").split("@")
        : [textOf(item, "name"), textOf(item, "marketplace")];
    const isThere =
      from === own
        ? entriesIn(file).some((entry) => textOf(entry, "name") === name)
        : file.field("allowCrossMarketplaceDependenciesOn")?.value.source.includes(`"${from}"`);
    if (!isThere) throw new Refusal(`its plugin needs ${quote(name)}, which the marketplace does not offer`, item.at);
  }
}
