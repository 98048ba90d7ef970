import { definePluginRule, edit, quote, type Fix } from "@skillcheck/core";
import { costOf, OTHER_SKILLS, wordingWithCost, type Cost } from "../cost.js";
import { marketplaceWith, pluginWith } from "../example-repository.js";
import { formFaultOf, pathsOfEntries, pathsOfPlugin, type NamedPath } from "../parts/named-paths.js";
import { MEASURED } from "../sources.js";

interface Unfound {
  readonly named: NamedPath;
  /** The path as it is spelt on disk, where only the case differs. */
  readonly stored: string | undefined;
  readonly cost: Cost;
}

export const pathMissing = definePluginRule({
  name: "path-missing",
  severity: "error",
  summary: "Every path that a manifest or an entry names is there.",
  why: "The plugin installs without that part. A path in another case works on macOS and Windows alone. It is a suggestion in a manifest that came along with a copied skill, and that no marketplace lists.",
  source: MEASURED,
  fixes: ["safe"],
  messages: {
    unfound({ named: { key, path }, stored, cost }: Unfound) {
      const named = `The path ${quote(path)} in ${quote(key)}`;
      if (stored !== undefined)
        return wordingWithCost(
          `${named} is spelt ${quote(stored)}.`,
          cost,
          "Spell it so here.",
          "will find nothing there on Linux",
        );
      if (path.replace(/^\.\/|\/$/g, "") === key)
        return {
          message: `${named} is not there, so the plugin has none.`,
          help: "Remove the field.",
          severity: "suggestion",
        };
      const help = path.includes("*")
        ? "Patterns are not expanded. Name a folder, or list each path."
        : "Correct the path, which starts at the plugin's folder, or remove it.";
      return wordingWithCost(`${named} is not there.`, cost, help, "will install the plugin without it");
    },
  },
  checkPlugin({ plugin, report }) {
    for (const it of pathsOfPlugin(plugin).flatMap(unfound)) report("unfound", it.named.value, it, { fix: fixFor(it) });
  },
  checkMarketplace({ marketplace, report }) {
    for (const it of pathsOfEntries(marketplace).flatMap(unfound))
      report("unfound", it.named.value, it, { fix: fixFor(it) });
  },
  examples: {
    valid: [
      { title: "A folder that is there", repository: pluginWith({ skills: "./skills" }) },
      {
        title: "A plugin in another repository",
        repository: marketplaceWith({ source: { source: "github", repo: "club/sea" }, skills: ["./kit"] }),
      },
    ],
    invalid: [
      {
        title: "A skill that was removed",
        repository: marketplaceWith({ skills: ["./skills/ebb"] }),
        marks: '"./skills/ebb"',
        says: "Claude Code",
      },
      {
        title: "The usual folder, in a plugin that has none",
        repository: pluginWith({ commands: "./commands/" }),
        marks: '"./commands/"',
        severity: "suggestion",
      },
      {
        title: "A manifest that came along with a copied skill",
        path: "skills/tide-table/SKILL.md",
        repository: { "skills/tide-table/.claude-plugin/plugin.json": '{ "name": "sea", "skills": "./kit/tides" }' },
        marks: '"./kit/tides"',
        severity: "suggestion",
      },
      {
        title: "A pattern",
        repository: pluginWith({ commands: "./commands/*.md" }),
        marks: '"./commands/*.md"',
        says: "Patterns",
      },
      {
        title: "Another case",
        repository: pluginWith({ skills: "./Skills" }),
        marks: '"./Skills"',
        fixed: { repository: pluginWith({ skills: "./skills" }) },
      },
    ],
  },
});

function unfound(named: NamedPath): Unfound[] {
  const { site, plugin, path } = named;
  const found = plugin?.resolve(path);
  // A path of any other form leads nowhere on any host, and is another rule's finding.
  const isPlain = formFaultOf(`./${path}`) === undefined && !/^[$/~]/.test(path);
  if (!isPlain || !found?.isInsideSkill || found.status === "found") return [];
  // The hosts that lose a missing skill are those that take paths from this file.
  const naming = (last: string): { fields: { skills: string[] } } => ({
    fields: { skills: [`./${OTHER_SKILLS}/b`, last] },
  });
  const cost = costOf(site, naming("./gone"), naming(`./${OTHER_SKILLS}/c`));
  return [{ named, stored: found.status === "wrong-case" ? `./${found.path}` : undefined, cost }];
}

function fixFor({ named, stored }: Unfound): Fix | undefined {
  return stored === undefined
    ? undefined
    : { safety: "safe", title: `Change it to ${stored}`, edits: [edit.replace(named.value, JSON.stringify(stored))] };
}
