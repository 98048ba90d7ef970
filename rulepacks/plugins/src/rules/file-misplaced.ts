import { definePluginRule, entriesOf, joinPath, quote } from "@skillcheck/core";
import { MANIFEST, MARKETPLACE, marketplaceWith, pluginWith } from "../example-repository.js";
import { declarationsOf, isForClaudeCode, isReadByClaudeCode, partFilesOf } from "../parts/declarations.js";
import { HOOKS_FILE } from "../parts/hooks.js";
import { MEASURED } from "../sources.js";

const PARTS = ["commands", "agents", "hooks", "hooks.json", ".mcp.json"];

export const fileMisplaced = definePluginRule({
  name: "file-misplaced",
  severity: "warning",
  summary: "Manifests and a plugin's parts are where their hosts look for them.",
  why: "A host passes over a file in any other place without a word.",
  source: MEASURED,
  messages: {
    misplaced: ({ host, path, wanted }: { host: string; path: string; wanted: string }) => ({
      message: `${host} does not read ${quote(path)}.`,
      help: `Move it to ${wanted}.`,
    }),
  },
  checkPlugin({ plugin, report }) {
    const declarations = declarationsOf(plugin);
    const misplaced = (host: string, path: string, wanted: string): void =>
      report("misplaced", { file: joinPath(plugin.folder, path), start: 0, end: 0 }, { host, path, wanted });

    const forCodex = ".codex-plugin/marketplace.json";
    if (plugin.file(forCodex) && !plugin.file(".agents/plugins/marketplace.json"))
      misplaced("Codex", forCodex, ".agents/plugins/marketplace.json");
    if (!isForClaudeCode(plugin)) return;
    // Copilot CLI reads a plugin.json or a hooks.json at the top, so one that may be meant for it is left alone.
    const isOnlyForClaudeCode = declarations.every((it) => isReadByClaudeCode(it) || it.location === "plugin.json");
    const bare = plugin.manifests.get("plugin.json");
    if (bare && !bare.field("$schema") && isOnlyForClaudeCode && !plugin.manifests.has(MANIFEST))
      misplaced("Claude Code", "plugin.json", MANIFEST);
    const hasHooks = partFilesOf(plugin, "hooks", HOOKS_FILE).length > 0;
    if (plugin.file("hooks.json") && isOnlyForClaudeCode && !bare && !hasHooks)
      misplaced("Claude Code", "hooks.json", HOOKS_FILE);
    for (const { name } of entriesOf(plugin.tree, joinPath(plugin.folder, ".claude-plugin"))) {
      const path = `.claude-plugin/${name}`;
      const isNamed = declarations.some(({ value }) => value?.source.includes(path));
      if (PARTS.includes(name) && !isNamed)
        misplaced("Claude Code", path, name === "hooks.json" ? HOOKS_FILE : `${name}, beside .claude-plugin`);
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
        repository: { ...marketplaceWith(), "plugin.json": '{ "name": "sea" }' },
        marks: "",
        says: MANIFEST,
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
