import {
  ancestorsOf,
  definePluginRule,
  edit,
  fieldOf,
  groupBy,
  isRepositoryRoot,
  plural,
  quote,
  relativePath,
} from "@skillcheck/core";
import type { Fix, Marketplace, Passage } from "@skillcheck/core";
import { costOf, wordingWithCost, type Cost } from "../cost.js";
import { json, marketplaceWith } from "../example-repository.js";
import { entrySiteOf, sitesIn } from "../sites.js";
import { MEASURED } from "../sources.js";

const SEA = { "plugins/sea/.claude-plugin/plugin.json": '{ "name": "sea" }' };

interface Unfound {
  readonly path: string;
  readonly cost: Cost;
}

/** `above` is the folder from which the source is found, and `others` counts the further entries found from there. */
type Missing = Unfound & { readonly above?: string; readonly others?: number };

/** The way up from a marketplace to the folder of its repository from which a path leads to a folder. */
function startOf(marketplace: Marketplace, path: string): string | undefined {
  const folders = ancestorsOf(marketplace.folder);
  const root = folders.findIndex((each) => isRepositoryRoot(marketplace.tree, each));
  return folders
    .slice(1, root + 1)
    .map((each) => relativePath(marketplace.folder, each))
    .find((above) => {
      const { status, isFolder } = marketplace.resolve(`${above}/${path}`);
      return status === "found" && isFolder;
    });
}

export const sourceMissing = definePluginRule({
  name: "source-missing",
  severity: "error",
  summary: "Each local source names a folder that is there.",
  why: "The marketplace still offers the plugin, and installing it fails. A path in another case works on macOS and Windows alone. Sources that are written from a folder above the marketplace make one finding, at the first.",
  source: MEASURED,
  supersedes: ["plugins/install-refused"],
  fixes: ["safe"],
  messages: {
    missing: ({ path, cost, above, others = 0 }: Missing) =>
      wordingWithCost(
        `The source ${quote(path)} is not there.${others > 0 ? ` The same fault is in ${plural(others, "more entry", "more entries")}.` : ""}`,
        cost,
        above === undefined
          ? "Correct the path, or remove the entry."
          : `It is found from ${quote(above)}, and a source may not climb. Move the marketplace up there.`,
        others > 0 ? "cannot install these plugins" : undefined,
      ),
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
    const pluginRoot = fieldOf(marketplace.manifest.field("metadata")?.value, "pluginRoot")?.passage?.text;
    const writtenFromAbove: { at: Passage; cost: Cost; above: string }[] = [];
    for (const entry of sitesIn(marketplace).length > 0 ? marketplace.entries : []) {
      const { path, folder, plugin } = entry;
      if (!path || folder === undefined || plugin || /\\|\/\.\.(?:\/|$)/.test(path.text)) continue;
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
      } else if (status === "found") report("file", path, { path: path.text, cost });
      else {
        const above = startOf(marketplace, `${pluginRoot ?? "."}/${path.text}`);
        if (above === undefined) report("missing", path, { path: path.text, cost });
        else writtenFromAbove.push({ at: path, cost, above });
      }
    }
    for (const [{ at, cost, above }, ...others] of groupBy(writtenFromAbove, (each) => each.above).values())
      report("missing", at, { path: at.text, cost, above, others: others.length });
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
        title: "Sources that are written from the repository's root, in a marketplace further down",
        repository: {
          ...SEA,
          ".git/HEAD": "",
          "plugins/sky/.claude-plugin/plugin.json": '{ "name": "sky" }',
          "registry/.claude-plugin/marketplace.json": json({
            name: "coast",
            owner: { name: "Harbour club" },
            plugins: ["sea", "sky", "moon"].map((name) => ({ name, source: `./plugins/${name}` })),
          }),
        },
        marks: ["./plugins/sea", "./plugins/moon"],
        says: "1 more entry",
      },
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
