import { fieldOf, quote, type PluginRoot, type Value } from "@skillcheck/core";
import * as v from "valibot";
import { Refusal, type InstallHost } from "./host.js";
import { portableManifestOf } from "./portable.js";
import {
  entriesIn,
  jsonOf,
  object,
  parseOrRefuse,
  pluginRootOf,
  record,
  refuseSource,
  staysInside,
  text,
  textOf,
  texts,
} from "./reading.js";
import { defaultFolders, pathsOf, skillFilesAmong, skillsIn, type Search } from "./search.js";

const FOLDERS = [".github/plugin/", ".claude-plugin/"];
const MANIFEST_PATHS = [".plugin/", "", ...FOLDERS].map((folder) => `${folder}plugin.json`);
const SEARCH: Search = { depth: 32, entersHidden: false, entersSkills: false, followsLinks: true };

const name = v.pipe(v.string(), v.regex(/^[a-z\d.-]{1,64}$/i));
const person = object({ name: v.string(), email: v.optional(v.pipe(v.string(), v.rfcEmail())) });
const paths = v.union([v.string(), v.array(v.string())]);
const pathsOrInline = v.optional(v.union([paths, record]));
const SKILLS = v.nullish(
  v.union([paths, v.literal(false), object({ paths: v.array(v.string()), exclusive: v.optional(v.boolean()) })]),
);
const entry = object({
  name,
  source: v.union([
    v.string(),
    object({ source: v.literal("github"), repo: v.string() }),
    object({ source: v.picklist(["url", "git-subdir"]), url: v.string() }),
  ]),
  description: text,
  version: text,
  author: v.optional(person),
  homepage: v.optional(v.pipe(v.string(), v.url())),
  repository: text,
  license: text,
  keywords: texts,
  tags: texts,
  category: text,
  strict: v.optional(v.boolean()),
  skills: pathsOrInline,
  commands: pathsOrInline,
  agents: pathsOrInline,
  hooks: pathsOrInline,
  mcpServers: pathsOrInline,
});
/** One faulty entry costs the whole marketplace. */
const MARKETPLACE = object({
  name,
  owner: person,
  metadata: v.optional(object({ pluginRoot: text, version: text, description: text })),
  plugins: v.array(entry),
});

export const copilotCli: InstallHost = {
  id: "copilot-cli",
  name: "Copilot CLI",
  version: "1.0.102",
  marketplacePaths: ["", ".plugin/", ...FOLDERS].map((folder) => `${folder}marketplace.json`),
  manifestPaths: MANIFEST_PATHS,
  ownPaths: /^(?!\.claude-plugin\/)/,

  addMarketplace(file) {
    const names = parseOrRefuse(MARKETPLACE, jsonOf(file, { takesBom: false }), file.name).plugins.map(
      (listed) => listed.name,
    );
    const repeated = names.findIndex((listed, index) => names.indexOf(listed) < index);
    const second = entriesIn(file)[repeated];
    if (second)
      throw new Refusal(
        `${file.name} lists ${quote(names[repeated] ?? "")} twice`,
        (fieldOf(second, "name")?.value ?? second).at,
      );
  },

  locate(listing) {
    const source = textOf(listing.entry, "source");
    if (source === undefined) return undefined;
    return /^(?:\.\/)?\//.test(source)
      ? refuseSource(listing, "is an absolute path")
      : `${pluginRootOf(listing) ?? "."}/${source}`;
  },

  install(plugin) {
    if (portableManifestOf(plugin))
      return { skills: skillsIn(plugin, ["skills"], SEARCH), searched: ["skills"], isChosen: false };
    const manifest = manifestOf(plugin);
    const { skills: field, commands } = manifest
      ? parseOrRefuse(object({ skills: SKILLS }), manifest, "plugin.json")
      : {};
    const isChosen =
      typeof field === "string" ? field !== "" : Array.isArray(field) || (field && field.exclusive) === true;
    const named = pathsOf(typeof field === "object" && field && "paths" in field ? field.paths : field).filter(Boolean);
    const outside = named.find((path) => !staysInside(path));
    if (manifest && outside !== undefined)
      throw new Refusal(
        `${quote(outside)} in plugin.json leads out of the plugin`,
        (fieldOf(manifest, "skills")?.value ?? manifest).at,
      );
    const searched = isChosen ? named : [...defaultFolders(plugin), ...named];
    return {
      skills: [...skillsIn(plugin, searched, SEARCH), ...skillFilesAmong(plugin, pathsOf(commands))],
      searched,
      isChosen,
      commands: pathsOf(commands ?? "commands"),
    };
  },
};

/** A manifest that is no JSON object is passed over. */
function manifestOf(plugin: PluginRoot): Value | undefined {
  return MANIFEST_PATHS.map((path) => plugin.file(path)?.json).find(
    (json) => json?.problems.length === 0 && json.value?.type === "mapping",
  )?.value;
}
