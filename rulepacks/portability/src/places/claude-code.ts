import { entriesOf, isWithin, joinPath, parentOf, pluginAt } from "@skillcheck/core";
import * as v from "valibot";
import { partsOfId, whyUserOnly } from "./places.js";
import type { Entry, InstalledPlugin, Listing, Places, Site } from "./places.js";

/** valibot would take a list for a record whose keys are numbers. */
const NO_LIST = v.custom<unknown>((value) => !Array.isArray(value));
const SETTINGS = v.object({
  enabledPlugins: v.optional(v.pipe(NO_LIST, v.record(v.string(), v.unknown()))),
  skillOverrides: v.optional(v.pipe(NO_LIST, v.record(v.string(), v.string()))),
  skillListingBudgetFraction: v.optional(v.number()),
  skillListingMaxDescChars: v.optional(v.number()),
  model: v.optional(v.string()),
  env: v.optional(v.record(v.string(), v.unknown())),
});
const INSTALL = v.object({
  installPath: v.string(),
  version: v.optional(v.string()),
  projectPath: v.optional(v.string()),
});
const INSTALLS = v.object({ plugins: v.record(v.string(), v.union([v.array(INSTALL), INSTALL])) });
const MARKETPLACES = v.record(
  v.string(),
  v.object({ source: v.object({ source: v.string() }), installLocation: v.string() }),
);
type Settings = v.InferOutput<typeof SETTINGS>;

const BUDGET_VARIABLE = "SLASH_COMMAND_TOOL_CHAR_BUDGET";
/** The context in characters: a million tokens of three on the default model, and 200,000 of four on older ones. */
const CONTEXT = { default: 3_000_000, small: 800_000 };
const SMALL_MODEL = /^(?:.*\.)?claude-(?:3|[a-z]+-4)(?!.*\[1m\])/;

export const claudeCodePlaces: Places = {
  folders: ["~/.claude/skills", ".claude/skills", "~/.claude/commands", ".claude/commands"],
  variables: { "~/.claude": "CLAUDE_CONFIG_DIR" },
  projectFolders: ({ upward, home }) => upward.filter((folder) => !isWithin(folder, home)),
  takes: "first",
  nameOf,
  keyOf,
  commandDepth: Infinity,
  configure(site) {
    const settings = settingsOf(site);
    const overrides = new Map(Object.entries(settings.skillOverrides ?? {}));
    const overrideOf = (entry: Entry): string | undefined => (entry.plugin ? undefined : overrides.get(keyOf(entry)));
    return {
      plugins: [...pluginsOf(site, settings), ...pluginsAmongSkills(site, settings)],
      whyOff: (entry) => (overrideOf(entry) === "off" ? "skillOverrides switches it off" : undefined),
      whyHiddenFromModel(entry) {
        if (overrideOf(entry) === "user-invocable-only") return "skillOverrides keeps it for the user";
        return whyUserOnly(entry) ?? (entry.fields.get("paths") && "it waits for a file that its paths match");
      },
      listing: listingOf(site, settings, (entry) => overrideOf(entry) === "name-only"),
    };
  },
};

/** Skills clash by their folders' names, whatever their `name` says. A command's folders are part of its name. */
function keyOf({ skill, path, plugin }: Entry): string {
  const own = skill.folderName ?? path.replace(/\.md$/, "").replaceAll("/", ":");
  return plugin ? `${plugin}:${own}` : own;
}

function nameOf(entry: Entry): string {
  const { skill, name, plugin } = entry;
  return skill.kind === "command" ? keyOf(entry) : plugin ? `${plugin}:${name}` : name;
}

/** A later file wins. Only the local settings are also read at the repository's root. */
function settingsOf({ read, cwd, repository = cwd }: Site): Settings {
  const local = [repository, cwd].map((folder) => joinPath(folder, ".claude/settings.local.json"));
  return ["~/.claude/settings.json", ".claude/settings.json", ...local]
    .map((path) => read(path, SETTINGS) ?? {})
    .reduce((earlier, later) => ({
      ...earlier,
      ...later,
      enabledPlugins: { ...earlier.enabledPlugins, ...later.enabledPlugins },
      skillOverrides: { ...earlier.skillOverrides, ...later.skillOverrides },
      env: { ...earlier.env, ...later.env },
    }));
}

function pluginsOf({ read, locate, cwd }: Site, { enabledPlugins = {} }: Settings): InstalledPlugin[] {
  const installs = new Map(Object.entries(read("~/.claude/plugins/installed_plugins.json", INSTALLS)?.plugins ?? {}));
  const known = new Map(Object.entries(read("~/.claude/plugins/known_marketplaces.json", MARKETPLACES) ?? {}));
  return [...new Set([...Object.keys(enabledPlugins), ...installs.keys()])].flatMap((id) => {
    const all = [installs.get(id) ?? []].flat();
    const here =
      all.find(({ projectPath }) => projectPath !== undefined && isWithin(locate(projectPath), cwd)) ??
      all.find(({ projectPath }) => projectPath === undefined);
    const isEnabled = Boolean(enabledPlugins[id]);
    if ((!isEnabled && !here) || /@(?:skills-dir|builtin)$/.test(id)) return [];
    const install = here ?? all[0];
    const marketplace = known.get(partsOfId(id)[1]);
    return {
      kind: "plugin",
      name: id,
      ...(install?.version && install.version !== "unknown" && { version: install.version }),
      folder: install && locate(install.installPath),
      marketplace: marketplace && {
        folder: locate(marketplace.installLocation),
        isReadInPlace: ["directory", "file"].includes(marketplace.source.source),
      },
      isEnabled,
    };
  });
}

/** A folder among the home's skills is also a plugin if it has a manifest. */
function pluginsAmongSkills({ tree, locate }: Site, { enabledPlugins = {} }: Settings): InstalledPlugin[] {
  const root = locate("~/.claude/skills");
  return entriesOf(tree, root).flatMap(({ name }) => {
    const manifest = pluginAt(tree, joinPath(root, name)).file(".claude-plugin/plugin.json");
    if (!manifest) return [];
    const id = `${manifest.field("name")?.passage?.text ?? name}@skills-dir`;
    return {
      kind: "plugin",
      name: id,
      folder: parentOf(parentOf(manifest.path)),
      isEnabled: enabledPlugins[id] !== false,
    };
  });
}

function listingOf({ env }: Site, settings: Settings, isNameOnly: (entry: Entry) => boolean): Listing {
  const { skillListingBudgetFraction: fraction, skillListingMaxDescChars: longest = 1536, model = "" } = settings;
  const budget = (characters: number, basis: string): Listing["budgets"][number] => ({
    characters: Math.floor(characters),
    basis,
    cuts: "description",
  });
  const small = budget(CONTEXT.small * (fraction ?? 0.01), "a model with 200,000 tokens of context");
  const usual = budget(CONTEXT.default * (fraction ?? 0.01), "its default model");
  const fixed = Number(settings.env?.[BUDGET_VARIABLE] ?? env[BUDGET_VARIABLE]);
  return {
    linesOf(entry, mask = (text) => text) {
      const name = `- ${nameOf(entry)}`;
      const text = mask([entry.description, entry.fields.text("when_to_use").trim()].filter(Boolean).join(" - "));
      const shown = text.length > longest ? `${text.slice(0, longest - 1)}…` : text;
      return { cut: `${name}\n`, full: isNameOnly(entry) ? `${name}\n` : `${name}: ${shown}\n` };
    },
    bundledCharacters: 6320,
    sortKeyOf: ({ plugin }) => (plugin ? "1" : "0"),
    budgets: fixed > 0 ? [budget(fixed, BUDGET_VARIABLE)] : SMALL_MODEL.test(model) ? [small] : [usual, small],
    isBudgetConfigured: fixed > 0 || fraction !== undefined,
  };
}
