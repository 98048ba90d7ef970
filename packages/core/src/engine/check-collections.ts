import type { ResolvedConfig } from "../config/resolve-config.js";
import type { SkillSource } from "../discovery/skill-source.js";
import { addToGroup } from "../lists.js";
import { collectionFolderOf } from "../model/surroundings.js";
import { joinPath } from "../files/paths.js";
import type { Collection, Member } from "../rules/rule.js";
import { placeOf, type Place } from "../text/passage.js";
import type { Draft } from "../rules/draft.js";
import { draftOf, wordingOf } from "./grade.js";
import { crashed } from "./engine-findings.js";
import { findingAtPath } from "./locate.js";
import type { Finding } from "./result.js";

/** One skill's identity, and what each collection rule's `collect` returned for it. */
export interface Contribution extends Omit<Member<unknown>, "fact"> {
  readonly source: SkillSource;
  readonly facts: ReadonlyMap<string, unknown>;
}

export interface CollectionOutcomes {
  readonly bySource: ReadonlyMap<SkillSource, readonly Draft[]>;
  /** Findings about a whole collection, not about one of its skills. */
  readonly findings: readonly Finding[];
}

const NOWHERE: Place = { file: "", start: 0, end: 0 };

export function checkCollections(contributions: readonly Contribution[], config: ResolvedConfig): CollectionOutcomes {
  const bySource = new Map<SkillSource, Draft[]>();
  const findings: Finding[] = [];
  const groups = groupByCollection(contributions.filter(({ facts }) => facts.size > 0));
  const { knownFields, setting } = config;

  for (const [id, outsideOverrides] of config.rulesFor()) {
    const { rule } = outsideOverrides;
    if (rule.kind !== "collection") continue;
    const sources = new Map<Member<unknown>, SkillSource>();
    const folders = new Map<Collection<unknown>, string>();
    for (const { path, folder, skills } of groups) {
      const members = skills.flatMap(({ source, facts, ...identity }) => {
        if (!facts.has(id)) return [];
        const member = { ...identity, fact: facts.get(id) };
        sources.set(member, source);
        return [member];
      });
      if (members.length > 0) folders.set({ path, members }, folder);
    }

    const collections = [...folders.keys()];
    for (const [collection, folder] of folders) {
      const configured = config.rulesFor(folder).get(id) ?? outsideOverrides;
      try {
        rule.check({
          collection,
          collections,
          options: configured.options,
          knownFields,
          setting,
          report(messageId, where, ...[data, extras]) {
            const source = "member" in where ? sources.get(where.member) : undefined;
            const at = "member" in where ? placeOf(where.at) : NOWHERE;
            const here = (source && config.rulesFor(joinPath(source.folder, at.file)).get(id)) ?? configured;
            if (here.level === "off") return;
            const reported = { messageId, at, data, extras };
            const draft = draftOf(here, reported, wordingOf(rule, reported));
            if (!source) findings.push(findingAtPath(collection.path, draft));
            else addToGroup(bySource, source, draft);
          },
        });
      } catch (error) {
        findings.push(findingAtPath(collection.path, crashed(configured, NOWHERE, error)));
      }
    }
  }
  return { bySource, findings };
}

interface Group {
  readonly path: string;
  readonly folder: string;
  readonly skills: Contribution[];
}

function groupByCollection(contributions: readonly Contribution[]): Group[] {
  const groups = new Map<string, Group>();
  for (const contribution of contributions) {
    const folder = collectionFolderOf(contribution.source);
    const path = contribution.source.tree.display(folder);
    if (!groups.get(path)?.skills.push(contribution)) groups.set(path, { path, folder, skills: [contribution] });
  }
  return [...groups.values()];
}
