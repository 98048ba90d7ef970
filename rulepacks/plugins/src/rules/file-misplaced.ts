import { definePluginRule, entriesOf, isWithin, joinPath, quote, type PluginFile } from "@skillcheck/core";
import { MANIFEST, MARKETPLACE, marketplaceWith, pluginWith } from "../example-repository.js";
import { declarationsOf, isForClaudeCode, isReadByClaudeCode, itemsOf, partFilesOf } from "../parts/declarations.js";
import { HOOKS_FILE } from "../parts/hooks.js";
import { isCarriedAlong } from "../set-aside.js";
import { MEASURED } from "../sources.js";

const PARTS = ["commands", "agents", "hooks", "hooks.json", ".mcp.json"];
/**
 * What a manifest adds to a plugin, and where Claude Code finds each without one. Skills are left out, since
 * plugins/skill-unreached reports those that are lost.
 */
const USUAL_PLACES: Readonly<Record<string, string | undefined>> = {
  commands: "commands",
  agents: "agents",
  hooks: HOOKS_FILE,
  mcpServers: ".mcp.json",
  lspServers: ".lsp.json",
  outputStyles: "output-styles",
  dependencies: undefined,
};

interface Misplaced {
  readonly host: string;
  readonly path: string;
  readonly wanted: string;
  /** The plugin works as well without the file. */
  readonly isSpare?: boolean;
}

export const fileMisplaced = definePluginRule({
  name: "file-misplaced",
  severity: "warning",
  summary: "Manifests and a plugin's parts are where their hosts look for them.",
  why: "A host passes over a file in any other place without a word. This is a suggestion where nothing is lost with the file: a plugin.json that names no part outside its usual place, where a marketplace lists the plugin, a file that is also in its place, and a plugin that came along with copied skills.",
  source: MEASURED,
  messages: {
    misplaced: ({ host, path, wanted, isSpare }: Misplaced) => ({
      message: `${host} does not read ${quote(path)}.`,
      help: `Move it to ${wanted}.`,
      severity: isSpare ? ("suggestion" as const) : ("warning" as const),
    }),
  },
  checkPlugin({ plugin, report }) {
    const declarations = declarationsOf(plugin);
    const misplaced = (host: string, path: string, wanted: string, isSpare = false): void =>
      report(
        "misplaced",
        { file: joinPath(plugin.folder, path), start: 0, end: 0 },
        { host, path, wanted, isSpare: isSpare || isCarriedAlong(plugin) },
      );

    const forCodex = ".codex-plugin/marketplace.json";
    if (plugin.file(forCodex) && !plugin.file(".agents/plugins/marketplace.json"))
      misplaced("Codex", forCodex, ".agents/plugins/marketplace.json");
    if (!isForClaudeCode(plugin)) return;
    // Copilot CLI reads a plugin.json or a hooks.json at the top, so one that may be meant for it is left alone.
    const isOnlyForClaudeCode = declarations.every((it) => isReadByClaudeCode(it) || it.location === "plugin.json");
    const bare = plugin.manifests.get("plugin.json");
    if (bare && !bare.field("$schema") && isOnlyForClaudeCode && !plugin.manifests.has(MANIFEST))
      misplaced("Claude Code", "plugin.json", MANIFEST, addsNothing(bare));
    const hasHooks = partFilesOf(plugin, "hooks", HOOKS_FILE).length > 0;
    if (plugin.file("hooks.json") && isOnlyForClaudeCode && !bare && !hasHooks)
      misplaced("Claude Code", "hooks.json", HOOKS_FILE);
    for (const { name } of entriesOf(plugin.tree, joinPath(plugin.folder, ".claude-plugin"))) {
      const path = `.claude-plugin/${name}`;
      const isNamed = declarations.some(({ value }) => value?.source.includes(path));
      if (!PARTS.includes(name) || isNamed) continue;
      const isHooks = name === "hooks.json";
      const isSpare = plugin.file(isHooks ? HOOKS_FILE : name) !== undefined;
      misplaced("Claude Code", path, isHooks ? HOOKS_FILE : `${name}, beside .claude-plugin`, isSpare);
    }
  },
  checkMarketplace({ marketplace, report }) {
    const { location, manifest } = marketplace;
    const isForClaude = marketplace.entries.some(({ plugin }) => plugin?.manifests.has(MANIFEST));
    if (location === "marketplace.json" && isForClaude && !marketplace.file(MARKETPLACE))
      report("misplaced", manifest, { host: "Claude Code", path: location, wanted: MARKETPLACE });
  },
  examples: {
    valid: [
      {
        title: "A manifest for Copilot beside Claude Code's",
        repository: pluginWith({}, { "plugin.json": '{ "name": "sea" }' }),
      },
      {
        title: "Hooks that the manifest names",
        repository: pluginWith({ hooks: "./hooks.json" }, { "hooks.json": "{}" }),
      },
    ],
    invalid: [
      {
        title: "A manifest at the top",
        repository: { ...marketplaceWith(), "plugin.json": '{ "name": "sea", "agents": "./crew" }' },
        marks: "",
        says: MANIFEST,
        severity: "warning",
      },
      {
        title: "A manifest at the top that names only usual places",
        repository: { ...marketplaceWith(), "plugin.json": '{ "name": "sea", "agents": ["./agents/pilot.md"] }' },
        marks: "",
        severity: "suggestion",
      },
      {
        title: "A spare copy",
        repository: pluginWith({}, { ".claude-plugin/.mcp.json": "{}", ".mcp.json": "{}" }),
        marks: "",
        severity: "suggestion",
      },
      {
        title: "A marketplace at the top",
        repository: pluginWith({}, { "marketplace.json": '{ "plugins": [{ "source": "./" }] }' }),
        marks: "",
        says: MARKETPLACE,
      },
      {
        title: "Hooks beside the manifest",
        repository: pluginWith({}, { ".claude-plugin/hooks.json": "{}" }),
        marks: "",
        says: HOOKS_FILE,
      },
    ],
  },
});

/** Whether each part that a manifest names is found without it. */
function addsNothing(manifest: PluginFile): boolean {
  return Object.entries(USUAL_PLACES).every(([key, place]) =>
    itemsOf(manifest.field(key)?.value).every(
      (item) =>
        place !== undefined && item.type === "string" && isWithin(`/${place}`, joinPath("/", item.passage.text)),
    ),
  );
}
