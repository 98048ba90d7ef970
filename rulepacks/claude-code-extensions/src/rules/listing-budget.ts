import { isHandInvoked } from "@skillcheck/analysis";
import { cachedView, defineCollectionRule, figure, lengthOf, option, plural } from "@skillcheck/core";
import type { Collection, Place } from "@skillcheck/core";
import { SKILLS_DOCS } from "../sources.js";

interface Line {
  readonly length: number;
  readonly at: Place;
  /** Set under --user, where all that Claude Code lists counts together. */
  readonly installed?: { readonly budget: number | undefined };
}

interface Overrun {
  /** Undefined for the installed skills. */
  readonly path: string | undefined;
  readonly count: number;
  readonly total: number;
  readonly budget: number;
}

export const listingBudget = defineCollectionRule({
  name: "listing-budget",
  severity: "suggestion",
  summary: "The names and descriptions of one folder or plugin fit in Claude Code's listing.",
  why: "Over its budget, Claude Code lists the least used skills by name alone, and they are then seldom picked. The budget is 1% of the context window, which is 8,000 characters on a model with 200,000 tokens. Under --user, all that Claude Code lists counts together, against the budget in its settings if they have one. The finding stands at the longest entry.",
  help: "Shorten the longest descriptions, install fewer of the skills at once, or set disable-model-invocation on those that are only called by name.",
  source: SKILLS_DOCS,
  appliesTo: ["skill", "command"],
  options: {
    budget: option.count(8000, "The most characters of the whole listing."),
    maxEntry: option.count(1536, "The characters after which Claude Code cuts one entry."),
  },
  messages: {
    over: ({ path, count, total, budget }: Overrun) =>
      `Listing the ${plural(count, "skill")} ${path === undefined ? "installed for Claude Code" : `of ${path === "." ? "this folder" : path}`} takes ${figure(total)} characters, over the budget of ${figure(budget)}. This entry is the longest.`,
  },
  collect({ skill, options }): Line | undefined {
    const at = skill.field("description")?.keyAt ?? skill.at;
    const { standings } = skill.source;
    if (standings) {
      const { characters = 0, budget } = standings["claude-code"] ?? {};
      return characters > 0 ? { length: characters, at, installed: { budget } } : undefined;
    }
    if (isHandInvoked(skill)) return undefined;
    const entry = lengthOf(skill.description?.text ?? "") + lengthOf(skill.field("when_to_use")?.passage?.text ?? "");
    return { length: lengthOf(skill.name) + Math.min(entry, options.maxEntry), at };
  },
  check({ collection, collections, options, report }) {
    const loose = collection.members.filter(({ fact }) => !fact.installed);
    for (const members of [loose, installedAmong(collections)]) {
      const total = members.reduce((sum, { fact }) => sum + fact.length, 0);
      const budget = members[0]?.fact.installed?.budget ?? options.budget;
      if (total <= budget) continue;
      const member = members.reduce((longest, other) => (other.fact.length > longest.fact.length ? other : longest));
      if (!collection.members.includes(member)) continue;
      const path = members === loose ? collection.path : undefined;
      report("over", { member, at: member.fact.at }, { path, count: members.length, total, budget }, { figure: total });
    }
  },
  examples: {
    valid: [
      {
        title: "A skill that is not listed",
        options: { budget: 150 },
        siblings: [{ name: "moon-phase", fields: "disable-model-invocation: true" }],
      },
      {
        title: "A skill in another folder",
        options: { budget: 150 },
        siblings: [{ path: "other/tide-table/SKILL.md" }],
      },
    ],
    invalid: [
      {
        title: "Too long together",
        options: { budget: 150 },
        siblings: [{ name: "moon-phase" }],
        marks: "description",
        says: "2 skills",
      },
    ],
  },
});

const installedAmong = cachedView((collections: readonly Collection<Line>[]) =>
  collections.flatMap(({ members }) => members).filter(({ fact }) => fact.installed),
);
