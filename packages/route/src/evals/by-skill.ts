import type { Discovery, QueryResult, RouteResult, SkillTriggers } from "@skillcheck/core";
import { listingOf } from "../listing.js";
import { countPicks } from "../pick-counts.js";
import type { Evals } from "./find-evals.js";
import { lackingWordsAmong } from "./lacking-words.js";

/** Adds to the result for `evals.queries` how each skill fared. */
export function bySkill(result: RouteResult, { tested, untested, unread }: Evals, discovery: Discovery): RouteResult {
  const { entries } = listingOf(discovery);
  const lackingWordsOf = lackingWordsAmong(entries);
  const skills = tested.map(({ name, path }): SkillTriggers => {
    const own = result.queries.filter(({ expectation }) => expectation?.skill === name);
    const wanted = own.filter(({ expectation }) => expectation?.shouldTrigger);
    const unwanted = own.filter(({ expectation }) => !expectation?.shouldTrigger);
    // A prompt that the judge left unanswered says nothing of the description.
    const missed = wanted.filter((query) => !hasPassed(query) && !query.judged?.failures.length);
    const entry = entries.find((each) => each.path === path);
    const prompts = missed.map(({ query }) => query);
    return {
      name,
      path,
      shouldTrigger: tallyOf(wanted),
      shouldNotTrigger: tallyOf(unwanted),
      rate: tallyOf(own).passed / own.length,
      takenBy: countPicks(missed.map((query) => rivalOf(name, query))),
      lacks: entry ? lackingWordsOf(entry, prompts) : [],
    };
  });
  return { ...result, skills, untested, unread };
}

function hasPassed({ expectation }: QueryResult): boolean {
  return expectation?.passed === true;
}

function tallyOf(queries: readonly QueryResult[]): SkillTriggers["shouldTrigger"] {
  return { passed: queries.filter(hasPassed).length, total: queries.length };
}

/**
 * What was picked instead of the skill. The skill itself may be a judge's most frequent pick and still lose most runs.
 */
function rivalOf(name: string, { picked, judged }: QueryResult): string | null {
  return judged ? (judged.picks.find(({ skill }) => skill !== name)?.skill ?? null) : picked;
}
