import {
  cachedView,
  defineCollectionRule,
  isHostSkillsFolder,
  parentOf,
  quote,
  type Collection,
  type Member,
  type Place,
} from "@skillcheck/core";

interface Named {
  readonly name: string;
  readonly at: Place;
  /** Whether a host loads it from where it is, rather than from a copy that is installed elsewhere. */
  readonly isInstalled: boolean;
}

interface Clash {
  readonly name: string;
  readonly other: string;
}

export const duplicateName = defineCollectionRule({
  name: "duplicate-name",
  severity: "warning",
  summary: "No two skills of one folder or plugin share a name, and none shares it with a skill in the home folder.",
  why: "A host keeps one skill of a name and hides the other. Between a project and the home folder, Claude Code keeps the home folder's and Gemini CLI the project's. The home folder is compared under --user.",
  help: "Rename one of them, or remove the one that is out of date.",
  source: "The hosts' documentation of precedence",
  covers: ["R9.1"],
  messages: {
    twice: ({ name, other }: Clash) => `${other} is named ${quote(name)} too, so a host offers only one of them.`,
    shadowed: ({ name, other }: Clash) =>
      `${other} in the home folder is named ${quote(name)} too, so one of them hides the other.`,
  },
  collect: ({ skill }): Named => ({
    name: skill.name.normalize("NFKC").toLowerCase(),
    at: skill.field("name")?.passage?.at ?? skill.at,
    isInstalled: isHostSkillsFolder(parentOf(skill.source.folder)),
  }),
  check({ collection, collections, report }) {
    const siblings = byName(collection.members);
    for (const member of collection.members) {
      const { name, at, isInstalled } = member.fact;
      const twin = siblings.get(name)?.find((other) => other !== member);
      const personal =
        isInstalled && member.scope === "project" ? personalSkills(collections).get(name)?.[0] : undefined;
      if (twin) report("twice", { member, at }, { name: member.name, other: twin.path });
      else if (personal) report("shadowed", { member, at }, { name: member.name, other: personal.path });
    }
  },
  examples: {
    valid: [
      {
        title: "One name in two plugins",
        path: "sea/skills/tide-table/SKILL.md",
        files: { "../../.claude-plugin/plugin.json": "{}" },
        siblings: [{ path: "river/skills/tide-table/SKILL.md", files: { "../../.claude-plugin/plugin.json": "{}" } }],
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
    ],
  },
});

function byName(members: readonly Member<Named>[]): Map<string, Member<Named>[]> {
  const groups = new Map<string, Member<Named>[]>();
  for (const member of members) if (!groups.get(member.fact.name)?.push(member)) groups.set(member.fact.name, [member]);
  return groups;
}

const personalSkills = cachedView((collections: readonly Collection<Named>[]) =>
  byName(collections.flatMap(({ members }) => members).filter(({ scope }) => scope === "user")),
);
