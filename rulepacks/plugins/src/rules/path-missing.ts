import { definePluginRule, quote } from "@skillcheck/core";
import { costOf, OTHER_SKILLS, wordingWithCost } from "../cost.js";
import { marketplaceWith, pluginWith } from "../example-repository.js";
import { alsoIn, foldedPaths, type FaultyPath, type Folded } from "../parts/fold-paths.js";
import { formFaultOf, pathsOfEntries, pathsOfPlugin, type NamedPath } from "../parts/named-paths.js";
import { MEASURED } from "../sources.js";

export const pathMissing = definePluginRule({
  name: "path-missing",
  severity: "error",
  summary: "Every path that a manifest or an entry names is there.",
  why: "The plugin installs without that part. A path in another case works on macOS and Windows alone. It is a suggestion in a manifest that came along with a copied skill, and that no marketplace lists. More than three missing paths in a file make one finding.",
  source: MEASURED,
  fixes: ["safe"],
  messages: {
    unfound({ named: { key, path }, mended, cost, others }: Folded<FaultyPath>) {
      const named = `The path ${quote(path)} in ${quote(key)}`;
      if (mended !== undefined)
        return wordingWithCost(
          `${named} is spelt ${quote(mended)}.${alsoIn(others)}`,
          cost,
          "Spell it so here.",
          "will find nothing there on Linux",
        );
      if (isUsualFolder({ key, path }))
        return {
          message: `${named} is not there, so the plugin has none.${alsoIn(others)}`,
          help: "Remove the field.",
          severity: "suggestion",
        };
      const help = path.includes("*")
        ? "Patterns are not expanded. Name a folder, or list each path."
        : "Correct the path, which starts at the plugin's folder, or remove it.";
      // A host may refuse the whole plugin for the path's form, which path-invalid reports.
      const loss = formFaultOf(path) === undefined ? "will install the plugin without it" : "will find nothing there";
      return wordingWithCost(`${named} is not there.${alsoIn(others)}`, cost, help, loss);
    },
  },
  checkPlugin({ plugin, report }) {
    for (const it of unfoundAmong(pathsOfPlugin(plugin))) report("unfound", it.named.value, it, { fix: it.fix });
  },
  checkMarketplace({ marketplace, report }) {
    for (const it of unfoundAmong(pathsOfEntries(marketplace))) report("unfound", it.named.value, it, { fix: it.fix });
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
        title: "Many missing files",
        repository: pluginWith({ commands: ["ebb", "flood", "neap", "spring"].map((name) => `./kit/${name}.md`) }),
        marks: '"./kit/ebb.md"',
        says: "3 more paths",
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

/** The usual folder of a part is only a suggestion, so it stands for no other path. */
const isUsualFolder = ({ key, path }: Pick<NamedPath, "key" | "path">): boolean =>
  path.replace(/^\.\/|\/$/g, "") === key;

const unfoundAmong = (paths: readonly NamedPath[]): Folded<FaultyPath>[] =>
  foldedPaths(paths.flatMap(unfound), ({ named }) => isUsualFolder(named));

/** A path is mended only where it differs from the one on disk by its case. */
function unfound(named: NamedPath): FaultyPath[] {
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
  return [{ named, mended: found.status === "wrong-case" ? `./${found.path}` : undefined, cost }];
}
