import { dataOf, entriesOf, fieldOf, joinPath, readYaml } from "@skillcheck/core";
import * as v from "valibot";
import { partsOfId, type Entry, type InstalledPlugin, type Listing, type Places, type Site } from "./places.js";

const SWITCH = v.object({ enabled: v.optional(v.boolean(), true) });
const CONFIG = v.object({
  plugins: v.optional(v.record(v.string(), SWITCH), {}),
  projects: v.optional(v.record(v.string(), v.object({ trust_level: v.optional(v.string()) })), {}),
  model_context_window: v.optional(v.number()),
  skills: v.optional(
    v.object({
      config: v.optional(
        v.array(v.object({ ...SWITCH.entries, path: v.optional(v.string()), name: v.optional(v.string()) })),
      ),
      bundled: v.optional(SWITCH),
      max_context_tokens: v.optional(v.number()),
    }),
  ),
});
type Config = v.InferOutput<typeof CONFIG>;

/** Where Codex unpacks the skills that come with it. */
const BUNDLED = "~/.codex/skills/.system";
const FOLDERS = [BUNDLED, ".codex/skills", ".agents/skills", "~/.codex/skills", "~/.agents/skills"];
const DEFAULT_CONTEXT_TOKENS = 272_000;
const BYTES_PER_TOKEN = 4;

export const codexPlaces: Places = {
  folders: FOLDERS,
  variables: { "~/.codex": "CODEX_HOME" },
  projectFolders: ({ upward, cwd, repository }) => (repository === undefined ? [cwd] : upward),
  takes: "all",
  nameOf,
  configure(site) {
    const config = site.read("~/.codex/config.toml", CONFIG) ?? v.parse(CONFIG, {});
    return {
      folders: FOLDERS.filter((folder) => folder !== BUNDLED || config.skills?.bundled?.enabled !== false),
      plugins: pluginsOf(site, config),
      whyOff: (entry) => (isSwitchedOff(site, config, entry) ? "skills.config switches it off" : undefined),
      whyHiddenFromModel: (entry) => (allowsImplicitUse(entry) ? undefined : "its allow_implicit_invocation is false"),
      listing: listingOf(config),
    };
  },
};

function nameOf({ name, plugin }: Entry): string {
  return plugin ? `${plugin}:${name}` : name;
}

/**
 * An entry of `skills.config` names the SKILL.md, not its folder. Only the user's config counts, and not a project's.
 */
function isSwitchedOff({ tree, locate }: Site, { skills }: Config, entry: Entry): boolean {
  const { folder, fileName } = entry.skill.source;
  const rule = skills?.config?.findLast(({ name, path }) =>
    path === undefined
      ? name === nameOf(entry)
      : tree.realPath(locate(path)) === tree.realPath(joinPath(folder, fileName)),
  );
  return rule?.enabled === false;
}

function allowsImplicitUse({ skill }: Entry): boolean {
  const file = skill.resolve("agents/openai.yaml").status === "found" ? skill.file("agents/openai.yaml") : undefined;
  const reading = file && readYaml(file.passage);
  const policy = reading?.status === "read" ? fieldOf(reading.value, "policy")?.value : undefined;
  const flag = fieldOf(policy, "allow_implicit_invocation");
  return !flag || dataOf(flag.value) !== false;
}

function pluginsOf({ tree, read, locate, upward, repository, cwd }: Site, config: Config): InstalledPlugin[] {
  const isTrusted = Object.entries(config.projects).some(
    ([path, { trust_level: level }]) => level === "trusted" && [cwd, repository].includes(locate(path)),
  );
  const layers = (isTrusted ? upward.toReversed() : []).map((folder) => read(`${folder}/.codex/config.toml`, CONFIG));
  const switches = new Map([config, ...layers].flatMap((layer) => Object.entries(layer?.plugins ?? {})));
  return [...switches].map(([id, { enabled }]) => {
    const [name, marketplace] = partsOfId(id);
    const cache = locate(`~/.codex/plugins/cache/${marketplace}/${name}`);
    const version = versionAmong(
      entriesOf(tree, cache).flatMap((entry) => (entry.type === "folder" ? entry.name : [])),
    );
    return {
      kind: "plugin",
      name: id,
      ...(version && version !== "local" && { version }),
      folder: version && joinPath(cache, version),
      // Codex turns a plugin's commands into skills when it installs it.
      skillFolders: [".codex-plugin/migrated-command-skills"],
      isEnabled: enabled,
    };
  });
}

/** Of the versions in the cache, Codex takes "local", or else the highest. */
function versionAmong(versions: readonly string[]): string | undefined {
  // The tilde sorts last, which puts a release after its own prereleases.
  const keyOf = (version: string): string => `${version.replace(/\d+/g, (digits) => digits.padStart(20, "0"))}~`;
  return versions.includes("local") ? "local" : versions.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1)).at(-1);
}

/** The model gets names and paths, and no descriptions. */
function listingOf({ skills, model_context_window: context }: Config): Listing {
  const fixed = skills?.max_context_tokens;
  const tokens = fixed ?? Math.floor((context ?? DEFAULT_CONTEXT_TOKENS) * 0.02);
  const basis = fixed ? "skills.max_context_tokens" : context ? "model_context_window" : "its default model";
  return {
    linesOf: (entry) => ({ full: `- ${nameOf(entry)}: (file: r0/${entry.path})\n`, cut: "" }),
    sizeOf: (line) => Math.ceil(new TextEncoder().encode(line).length / BYTES_PER_TOKEN) * BYTES_PER_TOKEN,
    bundledCharacters: 0,
    sortKeyOf: (entry, isOfProject) =>
      `${entry.skill.source.folder.includes("/skills/.system/") ? 0 : isOfProject ? 1 : 2} ${nameOf(entry)}`,
    budgets: [{ characters: tokens * BYTES_PER_TOKEN, basis, cuts: "entry" }],
    isBudgetConfigured: (fixed ?? context) !== undefined,
  };
}
