import { installerIn, textAt } from "@skillcheck/analysis";
import {
  ancestorsOf,
  cachedView,
  defineRule,
  entriesOf,
  entryIn,
  isWithin,
  joinPath,
  listed,
  marketplacesAround,
  nameOf,
  parentOf,
  perFolder,
  pluginAt,
  pluginsAround,
  relativePath,
  SKILL_FILE,
  type FileTree,
  type Plugin,
  type Skill,
} from "@skillcheck/core";
import { marketplaceWith, pluginWith } from "../example-repository.js";
import { deliveredFrom } from "../hosts/installs.js";
import { reachOf, type Reach } from "../hosts/verdict.js";
import { isCarriedAlong, isSetAside } from "../set-aside.js";
import { MEASURED } from "../sources.js";

/** If a manifest leaves out more of a folder's skills than this, and most of them, that is taken to be deliberate. */
const FEW = 4;
/** A word in a folder's name that marks its skills as a converter's output. */
const GENERATED = /(?<![a-z])(?:(?:auto)?generated|converted|ported)(?![a-z])/i;
const FOR_TWO_HOSTS = pluginWith({}, { ".codex-plugin/plugin.json": '{ "name": "sea", "skills": "./skills/" }' });

export const skillUnreached = defineRule({
  name: "skill-unreached",
  severity: "warning",
  summary: "A skill comes with one of its repository's plugins.",
  why: "A plugin installs without a word when a skill lies where the host does not look, or is missing from a list of skills. Only hosts that the repository has a manifest for count. Fixtures, drafts, copies, skills that are generated or set apart for another host, the repository's own skills and a list that plainly selects are left alone. It is a warning for a skill in its plugin's folder or its skills/, at the top of the repository, or beside skills that are delivered. One that is kept elsewhere may be installed in another way, and gives a suggestion. So does one whose host looks in a folder that git leaves out, and that a build may fill, and one whose repository has an installer of its own and offers no plugin.",
  help: 'Move the skill to skills/NAME in a plugin, or add its folder to "skills" in the plugin\'s manifest or marketplace entry.',
  source: MEASURED,
  needs: "folder",
  messages: {
    unreached: ({ hosts, reason, isSure }: { hosts: string; reason: string; isSure: boolean }) => ({
      message: `No plugin delivers this skill to ${hosts}: ${reason}.`,
      severity: isSure ? ("warning" as const) : ("suggestion" as const),
    }),
  },
  check({ skill, report }) {
    // spec/skill-file-name reports a file that no host takes for a skill.
    if (skill.main.name !== SKILL_FILE || isMadeForHostThatGetsIt(skill)) return;
    const misses = reachOf(skill).filter((reach) => reach.isMeant && isLeftOutByMistake(skill, reach));
    const reason = misses[0]?.miss?.reason;
    if (reason === undefined) return;
    const isSure = misses.some(
      (reach) =>
        liesWithWhatShips(skill, reach) &&
        !isSearchedInBuild(skill, reach) &&
        !isInstalledByScript(skill.source.tree, reach.root),
    );
    report("unreached", skill.at, { hosts: listed(misses.map(({ host }) => host.name)), reason, isSure });
  },
  examples: {
    valid: [
      { title: "In the skills folder", path: "skills/tide-table/SKILL.md", repository: pluginWith() },
      {
        title: "In a folder that the manifest names",
        path: "kit/tide-table/SKILL.md",
        repository: pluginWith({ skills: "./kit" }),
      },
      { title: "The repository's own skill", path: ".claude/skills/tide-table/SKILL.md", repository: pluginWith() },
      {
        title: "A whole group, where the manifest picks from another",
        path: "skills/misc/tide-table/SKILL.md",
        siblings: [{ name: "berths", path: "skills/sea/berths/SKILL.md" }],
        repository: pluginWith({ skills: ["./skills/sea/berths"] }),
      },
      {
        title: "A group outside the marketplace's plugins",
        path: "skills/misc/tide-table/SKILL.md",
        repository: marketplaceWith({ source: { source: "github", repo: "club/sea" } }),
      },
      {
        title: "Generated for Codex, which looks further down",
        path: "skills/generated-from-commands/tide-table/SKILL.md",
        repository: FOR_TWO_HOSTS,
      },
      { title: "In a group for Codex", path: "skills/codex/tide-table/SKILL.md", repository: FOR_TWO_HOSTS },
      {
        title: "A misnamed file, which has its own finding",
        path: "skills/tide-table/skill.md",
        repository: pluginWith(),
      },
      { title: "A fixture", path: "tests/tide-table/SKILL.md", repository: pluginWith() },
    ],
    invalid: [
      {
        title: "Beside the skills folder",
        path: "tide-table/SKILL.md",
        repository: pluginWith(),
        marks: "",
        says: 'only in "skills"',
      },
      {
        title: "In a group",
        path: "skills/sea/tide-table/SKILL.md",
        repository: pluginWith(),
        marks: "",
        says: "further down",
      },
      {
        title: "In a group, where only a script installs the skills",
        path: "skills/sea/tide-table/SKILL.md",
        repository: pluginWith({}, { "install.sh": "cp -r skills/*/* ~/.claude/skills/" }),
        marks: "",
        severity: "suggestion",
      },
      {
        title: "In an ordinary group, which only one of two hosts searches",
        path: "skills/sea/tide-table/SKILL.md",
        repository: FOR_TWO_HOSTS,
        marks: "",
        says: "to Claude Code:",
      },
      {
        title: "Generated, and delivered to none of the repository's hosts",
        path: "skills/generated/tide-table/SKILL.md",
        repository: pluginWith(),
        marks: "",
      },
      {
        title: "In a kit that may be installed in another way",
        path: "extras/sea/skills/tide-table/SKILL.md",
        repository: pluginWith(),
        marks: "",
        severity: "suggestion",
      },
      {
        title: "Astray at the top of a marketplace",
        path: "tide-table/SKILL.md",
        repository: marketplaceWith({ source: { source: "github", repo: "club/sea" } }),
        marks: "",
      },
      {
        title: "In a marketplace's own skills/, where its plugins lie elsewhere",
        path: "skills/tide-table/SKILL.md",
        repository: marketplaceWith({ source: { source: "github", repo: "club/sea" } }),
        marks: "",
        severity: "suggestion",
      },
      {
        title: "Missing from its entry's list",
        path: "skills/tide-table/SKILL.md",
        repository: { ...marketplaceWith({ skills: ["./skills/berths"] }), "skills/berths/notes.txt": "" },
        marks: "",
        says: "Claude Code",
      },
    ],
  },
});

/** Whether the skill reaches one of its hosts, from a group that is generated or is named after that host. */
function isMadeForHostThatGetsIt(skill: Skill): boolean {
  const { tree, folder } = skill.source;
  return reachOf(skill).some(({ host, isMeant, miss, root }) => {
    // A refused manifest is another rule's finding, and hides where the host would look.
    if (!isMeant || (miss && miss.cause !== "refused")) return false;
    const base = pluginsAround(tree, folder)[0]?.folder ?? root;
    const group = base === folder ? "" : relativePath(base, parentOf(folder));
    const [hostWord = ""] = host.id.split("-");
    return (
      GENERATED.test(group) ||
      group
        .toLowerCase()
        .split(/[^a-z]/)
        .includes(hostWord)
    );
  });
}

function isLeftOutByMistake({ source: { tree, folder } }: Skill, { host, miss, root }: Reach): boolean {
  // Other rules report a manifest that is refused, and a whole plugin that is not listed.
  if (miss?.cause !== "unreached" && miss?.cause !== "unlisted") return false;
  const base = miss.plugin ?? root;
  const [own] = pluginsAround(tree, folder);
  if (own && own.folder !== base && isWithin(base, own.folder)) return false;
  if (own && miss.cause === "unlisted" && own.folder !== root) return false;
  if (isSetAside(base, folder)) return false;

  if (
    ancestorsOf(folder).some(
      (above) => above !== folder && above !== base && isWithin(base, above) && holdsSkill(tree, above),
    )
  )
    return false;
  const delivered = deliveredFrom(pluginAt(tree, root), host);
  if ([...delivered].some((other) => nameOf(other) === nameOf(folder))) return false;

  const parent = parentOf(folder);
  if (parent === miss.plugin) return true;
  const siblings = skillFoldersIn(pluginAt(tree, parent));
  const left = siblings.filter((sibling) => !delivered.has(sibling)).length;
  if (left === siblings.length && parent !== base && parent !== joinPath(base, "skills")) {
    // A whole group is left out by choice where no plugin is around it, or where other groups beside it do ship.
    const isGroupBeside = (other: string): boolean => parentOf(parentOf(other)) === parentOf(parent);
    if (miss.cause === "unlisted" || (parentOf(parent) !== base && [...delivered].some(isGroupBeside))) return false;
  }
  const isPluginEmpty = miss.plugin !== undefined && ![...delivered].some((other) => isWithin(base, other));
  return isPluginEmpty || left <= FEW || left * 2 <= siblings.length;
}

/** Whether the host looks in a folder that git leaves out. A build fills it, and likely from this skill. */
function isSearchedInBuild({ source: { ignores } }: Skill, { miss }: Reach): boolean {
  const { plugin, searched = [] } = miss ?? {};
  return plugin !== undefined && searched.some((path) => ignores?.(joinPath(plugin, path), true));
}

/** Whether the repository has its own installer for a host's folder, and neither a marketplace nor its README offers the plugin. */
const isInstalledByScript = perFolder(
  (tree, root) =>
    /\/\.(?:agents|claude|codex)\b/.test(installerIn(tree, root)) &&
    marketplacesAround(tree, root).length === 0 &&
    !/\bplugin/i.test(textAt(tree, joinPath(root, "README.md"))),
);

/** Whether the skill's place shows that it is meant to come with a plugin that the repository offers. */
function liesWithWhatShips({ source: { tree, folder } }: Skill, { host, miss, root }: Reach): boolean {
  const parent = parentOf(folder);
  const plugin = miss?.plugin;
  if (plugin !== undefined) {
    if (isCarriedAlong(pluginAt(tree, plugin))) return false;
    if (plugin === folder || plugin === parent || isWithin(joinPath(plugin, "skills"), folder)) return true;
  }
  return parent === root || [...deliveredFrom(pluginAt(tree, root), host)].some((other) => parentOf(other) === parent);
}

const holdsSkill = (tree: FileTree, folder: string): boolean => entryIn(tree, folder, SKILL_FILE) !== undefined;

/** Cached, since each of hundreds of siblings would list all the others. */
const skillFoldersIn = cachedView(({ tree, folder }: Plugin): string[] =>
  entriesOf(tree, folder)
    .map(({ name }) => joinPath(folder, name))
    .filter((path) => holdsSkill(tree, path)),
);
