import { fieldOf, nameOf, quote, type PluginFile, type PluginRoot, type Value } from "@skillcheck/core";
import * as v from "valibot";
import { Refusal, type InstallHost, type Listing } from "./host.js";
import { portableManifestOf } from "./portable.js";
import { firstFile, isBehindLink, jsonOf, object, parseOrRefuse, refuseSource, textOf, texts } from "./reading.js";
import { pathsOf, skillFilesAmong, skillsIn, type Search } from "./search.js";

const MANIFEST_PATHS = [".codex-plugin/plugin.json", ".claude-plugin/plugin.json", ".cursor-plugin/plugin.json"];
const SEARCH: Search = { depth: 6, entersHidden: false, entersSkills: true, followsLinks: false };
const REMOTE_KINDS = new Set(["url", "git-subdir", "github", "npm"]);
/** With any other key, an entry can stand in for a missing manifest. */
const BARE_KEYS = new Set(["name", "source", "policy"]);

const text = v.nullish(v.string());
const LABELS =
  "displayName shortDescription longDescription developerName category websiteURL privacyPolicyURL termsOfServiceURL brandColor composerIcon logo";
const policy = object({
  installation: v.optional(v.picklist(["AVAILABLE", "NOT_AVAILABLE", "INSTALLED_BY_DEFAULT"])),
  authentication: v.optional(v.picklist(["ON_INSTALL", "ON_USE"])),
});
const MARKETPLACE = object({
  name: v.pipe(v.string(), v.regex(/^[\w-]+$/)),
  interface: v.nullish(object({ displayName: text })),
  plugins: v.array(
    object({ name: v.string(), source: v.nonOptional(v.unknown()), category: text, policy: v.optional(policy) }),
  ),
});
const ENTRY = object({ name: v.pipe(v.string(), v.regex(/^[\w-]+(?:\.[\w-]+)*$/)) });
const MANIFEST = object({
  name: v.optional(v.string()),
  version: v.nullish(v.pipe(v.string(), v.trim(), v.regex(/^[\w.+-]+$/))),
  description: text,
  keywords: texts,
  apps: text,
  interface: v.nullish(
    object({
      ...Object.fromEntries(LABELS.split(" ").map((key) => [key, text])),
      capabilities: texts,
      screenshots: texts,
    }),
  ),
});

export const codex: InstallHost = {
  id: "codex",
  name: "Codex",
  version: "0.177.3",
  marketplacePaths: [
    ".agents/plugins/marketplace.json",
    ".agents/plugins/api_marketplace.json",
    ".claude-plugin/marketplace.json",
    ".cursor-plugin/marketplace.json",
  ],
  manifestPaths: MANIFEST_PATHS,
  ownPaths: /^\.(?:agents|codex-plugin)\//,

  addMarketplace: (file) => void parseOrRefuse(MARKETPLACE, valueOf(file, ["name", "plugins", "interface"]), file.name),

  locate(listing) {
    const { entry } = listing;
    parseOrRefuse(ENTRY, entry, "its marketplace entry");
    const offered = fieldOf(fieldOf(entry, "policy")?.value, "installation")?.value;
    if (offered?.source === '"NOT_AVAILABLE"')
      throw new Refusal("its marketplace entry is marked as not available", offered.at, { isWanted: true });
    const products = fieldOf(fieldOf(entry, "policy")?.value, "products")?.value;
    if (products?.type === "list" && !/"codex"/i.test(products.source))
      throw new Refusal("its marketplace entry is for other products", products.at, { isWanted: true });
    const source = fieldOf(entry, "source")?.value;
    const kind = textOf(source, "source") ?? "";
    if (REMOTE_KINDS.has(kind)) return undefined;
    const path = kind === "local" ? textOf(source, "path") : textOf(entry, "source");
    if (path === undefined) return refuseSource(listing, "is of no kind that this host knows");
    return path === "." || path === "./" || isPlain(path)
      ? path
      : refuseSource(listing, 'is not a plain path that starts with "./"');
  },

  install(plugin, listing) {
    const portable = portableManifestOf(plugin);
    const value = manifestOf(plugin, portable ?? firstFile(plugin, MANIFEST_PATHS), listing);
    const manifest = parseOrRefuse(MANIFEST, value, value === listing?.entry ? "its marketplace entry" : "plugin.json");
    const [name, listed] = [
      manifest.name?.trim() ? manifest.name : nameOf(plugin.folder),
      textOf(listing?.entry, "name"),
    ];
    if (listed !== undefined && name !== listed)
      throw new Refusal(
        `its plugin is named ${quote(name)}, but listed as ${quote(listed)}`,
        (fieldOf(value, "name")?.value ?? value).at,
      );
    if (portable)
      return { skills: skillsIn(plugin, ["skills"], { ...SEARCH, depth: 1 }), searched: ["skills"], isChosen: false };

    const named = plainPathsOf(manifest["skills"]);
    const searched = named.length > 0 ? named : ["skills"];
    const commands = plainPathsOf(manifest["commands"] ?? "./commands");
    const skills = [...skillsIn(plugin, [...searched, ...commands], SEARCH), ...skillFilesAmong(plugin, commands)];
    return { skills, searched, isChosen: named.length > 0 };
  },
};

const isPlain = (path: string): boolean => /^\.\/(?!\.?(?:\/|$))/.test(path) && !path.split("/").includes("..");

/** Codex ignores the whole list if an item is no string. Otherwise it ignores only the faulty paths. */
const plainPathsOf = (data: unknown): string[] =>
  pathsOf(data).length === [data].flat().length ? pathsOf(data).filter(isPlain) : [];

function manifestOf(plugin: PluginRoot, file: PluginFile | undefined, listing: Listing | undefined): Value {
  if (file && isBehindLink(plugin, file.path))
    throw new Refusal("plugin.json is behind a link, which this host does not copy", file.at);
  if (file)
    return valueOf(file, [
      "name",
      "version",
      "description",
      "keywords",
      "skills",
      "hooks",
      "mcpServers",
      "apps",
      "interface",
    ]);
  const entry = listing?.entry;
  if (entry?.type === "mapping" && entry.fields.some(({ key }) => !BARE_KEYS.has(key))) return entry;
  throw new Refusal(
    "its plugin has no manifest that this host reads",
    entry?.at ?? { file: plugin.folder, start: 0, end: 0 },
  );
}

/** A key that Codex reads may stand only once. */
function valueOf(file: PluginFile, read: readonly string[]): Value {
  const value = jsonOf(file, { takesBom: false });
  const repeated =
    value.type === "mapping" &&
    value.fields.find((field) => read.includes(field.key) && field !== fieldOf(value, field.key));
  if (repeated) throw new Refusal(`${file.name} has ${quote(repeated.key)} twice`, repeated.keyAt);
  return value;
}
