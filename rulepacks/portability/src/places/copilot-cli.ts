import * as v from "valibot";
import { partsOfId, whyUserOnly, type InstalledPlugin, type Places, type Site } from "./places.js";

const SETTINGS = v.object({
  disabledSkills: v.optional(v.array(v.string()), []),
  skillDirectories: v.optional(v.array(v.string()), []),
  enabledPlugins: v.optional(v.record(v.string(), v.boolean()), {}),
  extraKnownMarketplaces: v.optional(
    v.record(v.string(), v.object({ source: v.object({ source: v.string(), path: v.optional(v.string()) }) })),
    {},
  ),
});
const INSTALL = v.object({
  name: v.string(),
  marketplace: v.optional(v.string(), ""),
  version: v.nullish(v.string()),
  cache_path: v.nullish(v.string()),
  enabled: v.optional(v.boolean(), true),
});
const STATE = v.object({ installedPlugins: v.optional(v.array(INSTALL), []) });

const SHARED = "~/.agents/skills";
const FOLDERS = [".github/skills", ".agents/skills", ".claude/skills", "~/.copilot/skills", SHARED, ".claude/commands"];

export const copilotCliPlaces: Places = {
  folders: FOLDERS,
  variables: { "~/.copilot": "COPILOT_HOME" },
  projectFolders({ upward, home }, folder) {
    // It stops at the home folder, and leaves the `.claude` there to Claude Code.
    const end = upward.indexOf(home);
    return end < 0 ? upward : upward.slice(0, folder.startsWith(".claude/") ? end : end + 1);
  },
  takes: "first",
  keepsPluginsApart: true,
  commandDepth: 1,
  configure(site) {
    const settings = site.read("~/.copilot/settings.json", SETTINGS) ?? v.parse(SETTINGS, {});
    return {
      folders: FOLDERS.filter((folder) => folder !== SHARED || !site.env["COPILOT_HOME"]),
      lastFolders: settings.skillDirectories.map(site.locate),
      plugins: pluginsOf(site, settings),
      whyOff: ({ name }) => (settings.disabledSkills.includes(name) ? "disabledSkills names it" : undefined),
      whyHiddenFromModel: whyUserOnly,
    };
  },
};

/** A plugin from a marketplace on the disk is read in place, and only the settings name it. Any other is copied. */
function pluginsOf({ read, locate }: Site, settings: v.InferOutput<typeof SETTINGS>): InstalledPlugin[] {
  const switches = new Map(Object.entries(settings.enabledPlugins));
  const marketplaces = new Map(Object.entries(settings.extraKnownMarketplaces));
  const copies = new Map(
    read("~/.copilot/config.json", STATE)?.installedPlugins.map((copy) => [
      copy.marketplace ? `${copy.name}@${copy.marketplace}` : copy.name,
      copy,
    ]),
  );
  return [...new Set([...copies.keys(), ...switches.keys()])].map((id) => {
    const copy = copies.get(id);
    const [name, marketplace] = partsOfId(id);
    const { source, path } = marketplaces.get(marketplace)?.source ?? {};
    return {
      kind: "plugin",
      name: id,
      ...(copy?.version && { version: copy.version }),
      folder: copy && locate(copy.cache_path ?? `~/.copilot/installed-plugins/${marketplace}/${name}`),
      marketplace: source === "directory" && path ? { folder: locate(path), isReadInPlace: true } : undefined,
      isEnabled: switches.get(id) ?? copy?.enabled ?? false,
    };
  });
}
