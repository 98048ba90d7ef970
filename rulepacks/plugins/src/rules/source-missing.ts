import { definePluginRule, edit, fieldOf, quote, relativePath, type Fix } from "@skillcheck/core";
import { costOf, wordingWithCost, type Cost } from "../cost.js";
import { marketplaceWith } from "../example-repository.js";
import { entrySiteOf, sitesIn } from "../sites.js";
import { MEASURED } from "../sources.js";

const SEA = { "plugins/sea/.claude-plugin/plugin.json": '{ "name": "sea" }' };

interface Unfound {
  readonly path: string;
  readonly cost: Cost;
}

export const sourceMissing = definePluginRule({
  name: "source-missing",
  severity: "error",
  summary: "Each local source names a folder that is there.",
  why: "The marketplace still offers the plugin, and installing it fails. A path in another case works on macOS and Windows alone.",
  source: MEASURED,
  supersedes: ["plugins/install-refused"],
  fixes: ["safe"],
  messages: {
    missing: ({ path, cost }: Unfound) =>
      wordingWithCost(`The source ${quote(path)} is not there.`, cost, "Correct the path, or remove the entry."),
    file: ({ path, cost }: Unfound) =>
      wordingWithCost(`The source ${quote(path)} is a file.`, cost, "Name the plugin's folder."),
    wrongCase: ({ path, cost }: Unfound) =>
      wordingWithCost(
        `The source's folder is spelt ${quote(path)}.`,
        cost,
        "Spell it so here.",
        "cannot install the plugin on Linux",
      ),
  },
  checkMarketplace({ marketplace, report }) {
    for (const entry of sitesIn(marketplace).length > 0 ? marketplace.entries : []) {
      const { path, folder, plugin } = entry;
      if (!path || folder === undefined || plugin || /\\|\/\.\.(?:\/|$)/.test(path.text)) continue;
      const pluginRoot = fieldOf(marketplace.manifest.field("metadata")?.value, "pluginRoot")?.passage?.text;
      // Copilot CLI puts the plugin root before every source.
      if (pluginRoot !== undefined && marketplace.resolve(`${pluginRoot}/${path.text}`).status === "found") continue;
      const { status, path: stored } = marketplace.resolve(relativePath(marketplace.folder, folder));
      const cost = costOf(entrySiteOf(entry), { fields: { source: "./gone" } });
      if (status === "wrong-case") {
        const fix: Fix = {
          safety: "safe",
          title: `Change it to ./${stored}`,
          edits: [edit.replace(path, JSON.stringify(`./${stored}`).slice(1, -1))],
        };
        report("wrongCase", path, { path: stored, cost }, { fix: pluginRoot === undefined ? fix : undefined });
      } else report(status === "found" ? "file" : "missing", path, { path: path.text, cost });
    }
  },
  examples: {
    valid: [
      { title: "A folder", repository: { ...SEA, ...marketplaceWith({ source: "./plugins/sea" }) } },
      {
        title: "Below a plugin root",
        repository: { ...SEA, ...marketplaceWith({ source: "sea" }, { metadata: { pluginRoot: "./plugins" } }) },
      },
    ],
    invalid: [
      { title: "No such folder", repository: marketplaceWith({ source: "./plugins/sky" }), marks: "./plugins/sky" },
      {
        title: "A file",
        repository: marketplaceWith({ source: "./skills/tide-table/SKILL.md" }),
        marks: "./skills/tide-table/SKILL.md",
      },
      {
        title: "Another case",
        repository: { ...SEA, ...marketplaceWith({ source: "./plugins/Sea" }) },
        marks: "./plugins/Sea",
        fixed: { repository: marketplaceWith({ source: "./plugins/sea" }) },
      },
    ],
  },
});
