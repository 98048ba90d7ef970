import { definePluginRule, edit, quote, type Fix, type Wording } from "@skillcheck/core";
import { costOf, wordingForEntries, wordingWithCost, type Cost } from "../cost.js";
import { json, marketplaceWith } from "../example-repository.js";
import { entrySiteOf } from "../sites.js";
import { MEASURED } from "../sources.js";
import { unfoundSourcesOf, type UnfoundSource } from "../unfound-sources.js";

const SEA = { "plugins/sea/.claude-plugin/plugin.json": '{ "name": "sea" }' };

interface Unfound {
  readonly path: string;
  readonly cost: Cost;
}

type Missing = Unfound & Pick<UnfoundSource, "above" | "isInAbsentSubmodule"> & { readonly others: number };

function missing({ path, cost, above, isInAbsentSubmodule, others }: Missing): Wording {
  if (isInAbsentSubmodule)
    return {
      message: `The source ${quote(path)} lies in a submodule that is not checked out.`,
      help: "Check the submodule out and run again, or name its repository as the source.",
      severity: "suggestion",
    };
  const help =
    above === undefined
      ? "Correct the path, or remove the entry."
      : `It is found from ${quote(above)}, and a source may not climb. Move the marketplace up there.`;
  return wordingForEntries(`The source ${quote(path)} is not there.`, cost, help, others);
}

export const sourceMissing = definePluginRule({
  name: "source-missing",
  severity: "error",
  summary: "Each local source names a folder that is there.",
  why: "The marketplace still offers the plugin, and installing it fails. A path in another case works on macOS and Windows alone. Sources that are written from a folder above the marketplace make one finding, at the first. One in a submodule that is not checked out cannot be judged, and is a suggestion.",
  source: MEASURED,
  supersedes: ["plugins/install-refused"],
  fixes: ["safe"],
  messages: {
    missing,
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
    for (const [first, ...others] of unfoundSourcesOf(marketplace)) {
      const { entry, path, target, pluginRoot, above, isInAbsentSubmodule } = first;
      const cost = costOf(entrySiteOf(entry), { fields: { source: "./gone" } });
      if (target.status === "wrong-case") {
        const fix: Fix = {
          safety: "safe",
          title: `Change it to ./${target.path}`,
          edits: [edit.replace(path, JSON.stringify(`./${target.path}`).slice(1, -1))],
        };
        report("wrongCase", path, { path: target.path, cost }, { fix: pluginRoot === undefined ? fix : undefined });
      } else if (target.status === "found") report("file", path, { path: path.text, cost });
      else report("missing", path, { path: path.text, cost, above, isInAbsentSubmodule, others: others.length });
    }
  },
  examples: {
    valid: [
      { title: "A folder", repository: { ...SEA, ...marketplaceWith({ source: "./plugins/sea" }) } },
      {
        title: "Below a plugin root",
        repository: { ...SEA, ...marketplaceWith({ source: "sea" }, { metadata: { pluginRoot: "./plugins" } }) },
      },
      {
        title: "Another tool's marketplace",
        repository: {
          ...SEA,
          ".kiro/plugins/marketplace.json": json({
            name: "coast",
            plugins: [{ name: "sea", source: "./plugins/sea" }],
          }),
        },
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
        title: "In a submodule that is not checked out",
        repository: {
          ...marketplaceWith({ source: "./charts/plugins/sea" }),
          ".gitmodules": '[submodule "charts"]\n\tpath = charts\n\turl = https://example.com/charts.git\n',
        },
        marks: "./charts/plugins/sea",
        severity: "suggestion",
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
