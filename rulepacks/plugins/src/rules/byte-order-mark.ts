import { definePluginRule, type Fix } from "@skillcheck/core";
import { costOf, wordingWithCost, type Cost } from "../cost.js";
import { MARKETPLACE } from "../example-repository.js";
import { declarationsOf, isForClaudeCode, isReadByClaudeCode, partFilesOf } from "../parts/declarations.js";
import { HOOKS_FILE } from "../parts/hooks.js";
import { manifestSitesOf, marketplaceSiteOf, type Site } from "../sites.js";
import { MEASURED } from "../sources.js";

const FAULT = "The file starts with a byte order mark.";
const HELP = "Save it as UTF-8 without a BOM.";
const fix: Fix = { safety: "safe", title: "Remove the byte order mark", edits: [], removesBom: true };
const saved = (text: string, path = ".codex-plugin/plugin.json"): Record<string, Uint8Array> => ({
  [path]: new TextEncoder().encode(text),
});

export const byteOrderMark = definePluginRule({
  name: "byte-order-mark",
  severity: "error",
  summary: "A plugin's JSON does not start with a byte order mark.",
  why: "Some editors on Windows add the mark, and no editor shows it. Some hosts then cannot parse the file.",
  help: HELP,
  source: MEASURED,
  supersedes: ["plugins/install-refused"],
  fixes: ["safe"],
  messages: {
    manifest: ({ cost }: { cost: Cost }) => wordingWithCost(FAULT, cost, HELP),
    hooks: () => `${FAULT} Claude Code runs none of its hooks.`,
  },
  checkPlugin({ plugin, report }) {
    for (const site of manifestSitesOf(plugin)) {
      const file = plugin.manifests.get(site.location);
      if (file?.content.hasBom) report("manifest", file, { cost: costOfMark(site) }, { fix });
    }
    const hooks = isForClaudeCode(plugin)
      ? partFilesOf(plugin, "hooks", HOOKS_FILE, declarationsOf(plugin).filter(isReadByClaudeCode))
      : [];
    for (const file of hooks) if (file.content.hasBom) report("hooks", file, {}, { fix });
  },
  checkMarketplace({ marketplace, report }) {
    const { manifest } = marketplace;
    if (manifest.content.hasBom)
      report("manifest", manifest, { cost: costOfMark(marketplaceSiteOf(marketplace)) }, { fix });
  },
  examples: {
    valid: [{ title: "No mark", repository: saved('{ "name": "sea" }') }],
    invalid: [
      {
        title: "In a manifest for Codex",
        repository: saved('\uFEFF{ "name": "sea" }'),
        marks: "",
        says: "Codex",
        fixed: { repository: saved('{ "name": "sea" }') },
      },
      {
        title: "In a marketplace for Claude Code, which takes it",
        repository: saved("\uFEFF{}", MARKETPLACE),
        marks: "",
        says: "Codex and Copilot CLI",
        severity: "warning",
        fixed: { repository: saved("{}", MARKETPLACE) },
      },
    ],
  },
});

const costOfMark = (site: Site): Cost => costOf(site, { text: (json) => `\uFEFF${json}` });
