import { foldersAbove, isSkillFolder } from "@skillcheck/analysis";
import { defineCollectionRule, listed, quote, type Member, type Place, type SkillSource } from "@skillcheck/core";

interface Named {
  readonly name: string;
  readonly at: Place;
  /** A plugin may hold copies of other projects, or its skills for other hosts, each in a folder of their own. */
  readonly skillsFolder: string;
  readonly isMaterial: boolean;
  /** The skill around this one, which sends the agent to its parts by their paths. */
  readonly outer: string | undefined;
  readonly rivalry: Rivalry | undefined;
}

/** A copy in another of the hosts' places, and what they do about the two. */
interface Rivalry {
  readonly other: string;
  readonly isInHome: boolean;
  readonly outcome: string;
}

/** The nearest folder called `skills`, or the like of `skills-codex`. */
const SKILLS_FOLDER = /^.*\/skills(?:-[a-z]{1,20})?\//;
/** A folder of some skill's material. A SKILL.md in there is a sample or a variant, and is not offered. */
const IN_MATERIAL = /\/skills\/[^/]+\/(?:assets|templates|examples|variants)\//;

export const duplicateName = defineCollectionRule({
  name: "duplicate-name",
  severity: "warning",
  summary: "No two skills of one folder or plugin share a name, nor two installed skills that one host sees.",
  why: "Most hosts keep one skill of a name and hide the other, and they differ in which. Codex lists both, and the model must guess. Installed skills are compared under --user, where the same text in two hosts' folders is no clash. For a copy among a skill's assets, templates, examples or variants, and for the parts of two different skills, this is only a suggestion.",
  help: "Rename one of them, or remove the one that is out of date.",
  source: "The hosts' precedence, as measured",
  covers: ["R9.1"],
  messages: {
    twice: ({ name, other, isMild }: { name: string; other: string; isMild: boolean }) => ({
      message: `${other} is named ${quote(name)} too, so a host offers only one of them.`,
      severity: isMild ? ("suggestion" as const) : ("warning" as const),
    }),
    shadowed: ({ name, other, isInHome, outcome }: Rivalry & { name: string }) =>
      `${other}${isInHome ? " in the home folder" : ""} goes by ${quote(name)} too. ${outcome}`,
  },
  collect: ({ skill }): Named => ({
    name: skill.name.normalize("NFKC").toLowerCase(),
    at: skill.field("name")?.passage?.at ?? skill.at,
    skillsFolder: SKILLS_FOLDER.exec(skill.source.folder)?.[0] ?? "",
    isMaterial: IN_MATERIAL.test(skill.source.folder),
    outer: foldersAbove(skill).find((folder) => isSkillFolder(skill.source.tree, folder)),
    rivalry: rivalryOf(skill.source, skill.path),
  }),
  check({ collection, report }) {
    const siblings = byName(collection.members);
    for (const member of collection.members) {
      const { name, at, skillsFolder, rivalry } = member.fact;
      const twin = siblings.get(name)?.find((other) => other !== member && other.fact.skillsFolder === skillsFolder);
      if (twin)
        report(
          "twice",
          { member, at },
          { name: member.name, other: twin.path, isMild: mayBeMeant(member.fact, twin.fact) },
        );
      else if (rivalry) report("shadowed", { member, at }, { name: member.name, ...rivalry });
    }
  },
  examples: {
    valid: [
      {
        title: "A copy for another host",
        path: "skills-src/tide-table/SKILL.md",
        siblings: [{ path: "skills-codex/tide-table/SKILL.md" }],
      },
      {
        title: "One name in two plugins",
        path: "sea/skills/tide-table/SKILL.md",
        files: { "../../.claude-plugin/plugin.json": "{}" },
        siblings: [{ path: "river/skills/tide-table/SKILL.md", files: { "../../.claude-plugin/plugin.json": "{}" } }],
      },
      {
        title: "Another project that is kept inside the plugin",
        files: { "../../.claude-plugin/plugin.json": "{}" },
        siblings: [{ path: "upstream/skills/tide-table/SKILL.md" }],
      },
      {
        title: "A copy for each host",
        path: ".claude/skills/tide-table/SKILL.md",
        siblings: [{ path: ".agents/skills/tide-table/SKILL.md" }],
      },
    ],
    invalid: [
      {
        title: "A copied folder",
        siblings: [{ path: "skills/tide-table-old/SKILL.md" }],
        marks: ["tide-table", "tide-table"],
        says: "skills/tide-table-old",
      },
      {
        title: "Parts of two skills",
        path: "skills/sea/tide-table/SKILL.md",
        files: { "../SKILL.md": "", "../../river/SKILL.md": "", "../../../.claude-plugin/plugin.json": "{}" },
        siblings: [{ path: "skills/river/tide-table/SKILL.md" }],
        marks: ["tide-table", "tide-table"],
        severity: "suggestion",
      },
      {
        title: "Two samples among another skill's assets",
        path: "skills/editor/assets/before/SKILL.md",
        siblings: [{ path: "skills/editor/assets/after/SKILL.md" }],
        marks: ["tide-table", "tide-table"],
        severity: "suggestion",
      },
    ],
  },
});

function mayBeMeant(one: Named, other: Named): boolean {
  const arePartsOfTwo = one.outer !== undefined && other.outer !== undefined && one.outer !== other.outer;
  return one.isMaterial || other.isMaterial || arePartsOfTwo;
}

function byName(members: readonly Member<Named>[]): Map<string, Member<Named>[]> {
  const groups = new Map<string, Member<Named>[]>();
  for (const member of members) if (!groups.get(member.fact.name)?.push(member)) groups.set(member.fact.name, [member]);
  return groups;
}

/** Of two copies, the project's is told of the home's. Within one scope, only the later path is told. */
function rivalryOf({ scope, standings = {} }: SkillSource, path: string): Rivalry | undefined {
  const all = Object.values(standings);
  const rival = all
    .flatMap(({ rivals = [] }) => rivals)
    .find((other) => (other.scope === scope ? !other.isSame && other.path < path : scope === "project"));
  if (!rival) return undefined;

  const hostsByDeed = new Map<string, string[]>();
  for (const { host, rivals = [], isRace, shadowedBy } of all) {
    const other = rivals.find((each) => each.path === rival.path);
    if (!other) continue;
    const taken = shadowedBy === undefined ? "this one" : shadowedBy === rival.path ? "that one" : "a third";
    const deed = isRace ? "either" : other.isListed && shadowedBy === undefined ? "both" : taken;
    hostsByDeed.set(deed, [...(hostsByDeed.get(deed) ?? []), host]);
  }
  const clauses = [...hostsByDeed].map(([deed, hosts]) => `${listed(hosts)} list${hosts[1] ? "" : "s"} ${deed}`);
  return { other: rival.path, isInHome: rival.scope !== scope, outcome: `${clauses.join("; ")}.` };
}
