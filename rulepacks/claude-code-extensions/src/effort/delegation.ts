import { definePatterns, pattern, proseFor } from "@skillcheck/analysis";
import type { Match, Skill } from "@skillcheck/core";

/** The most sub-agents that a skill starts in one go. */
export interface Delegation {
  readonly agents: number;
  readonly isParallel: boolean;
  /** The skill's own words. */
  readonly phrase: string;
}

const COUNTS = ["one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"];
const SEVERAL = 3;
const STARTS = /spawn|launch|dispatch|delegate to|fan out|spin up|start|run|use/;
const STARTS_AGENTS = definePatterns({
  "starts agents": {
    pattern: pattern`\b(?<verb>${STARTS})(?:e?s|ning|ing)? (?!to )(?<between>(?:[\w\x60*+–-]{1,60} ){0,4}?)(?<noun>(?:sub-?)?agents?)\b(?!['’.-]\w)`,
    example: "Launch three parallel sub-agents.",
  },
});
/** One may "use" or "start" an agent that is a product, too. */
const EVERYDAY_VERB = /^(?:start|run|use)$/i;
const PARALLEL = /\b(?:parallel|concurrent(?:ly)?|simultaneous(?:ly)?|fan out)\b/i;
const RULED_OUT = /\b(?:not|never|don't|no|without) (?:\w+ )?$/i;

export function findDelegation(skill: Skill): Delegation | undefined {
  const prose = proseFor([STARTS_AGENTS], skill, skill.main);
  return [skill.description, ...prose.map(({ passage }) => passage)]
    .flatMap((passage) => (passage ? STARTS_AGENTS.findAll(passage) : []))
    .flatMap((match) => delegationOf(match) ?? [])
    .sort((a, b) => weightOf(b) - weightOf(a))[0];
}

export const isSeveral = ({ agents }: Delegation): boolean => agents >= SEVERAL;

function weightOf(delegation: Delegation): number {
  return isSeveral(delegation) ? 2 + Number(delegation.isParallel) : 1;
}

function delegationOf({ text, before, after, groups }: Match): Delegation | undefined {
  const { verb = "", between = "", noun = "" } = groups;
  const [restOfSentence = ""] = after.split(/[.\n]/, 1);
  const isParallel = PARALLEL.test(text + restOfSentence);
  if (RULED_OUT.test(before) || (EVERYDAY_VERB.test(verb) && !isParallel && !/^sub/i.test(noun))) return undefined;

  const words = between.toLowerCase().split(/[\s*+–-]+/);
  const stated = Math.max(...words.map((word) => (/^\d\d?$/.test(word) ? Number(word) : COUNTS.indexOf(word) + 1)));
  const perItem = /^ (?:per|for each|for every) \w+/.exec(after)?.[0] ?? "";
  const isOnePerItem = perItem !== "";
  const isMany = isOnePerItem || /\b(?:several|multiple|many|all)\b/i.test(between) || (stated === 0 && isParallel);
  const agents = isMany && (isOnePerItem || noun.endsWith("s")) ? SEVERAL : Math.max(1, stated);
  return { agents, isParallel, phrase: text.replace(/[`*]+ ?/g, "") + perItem };
}
