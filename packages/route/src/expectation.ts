import { nearest, quote, SkillcheckError, type Expectation, type QueryResult } from "@skillcheck/core";
import type { Listing } from "./listing.js";
import type { Query } from "./queries.js";

/** Compares a ranking with the query's expected result, if it has one. */
export function judge(query: Query, ranking: QueryResult, { entries, leftOut }: Listing): Expectation | undefined {
  if (query.skill === undefined && query.shouldTrigger === undefined) return undefined;
  const names = [...entries, ...leftOut].map(({ name }) => name);
  const { skill = names.length === 1 ? names[0] : undefined, shouldTrigger = true } = query;
  if (skill !== undefined && !names.includes(skill)) {
    throw new SkillcheckError(
      `The query ${quote(query.query, 40)} expects the skill ${quote(skill)}, which is not among those found. ` +
        `The nearest name is ${quote(nearest(skill, names) ?? "")}.`,
    );
  }

  const isTriggered = skill === undefined ? ranking.picked !== null : ranking.picked === skill;
  const barred = entries.some(({ name }) => name === skill) ? undefined : leftOut.find(({ name }) => name === skill);
  const message = barred ? `A model cannot pick ${quote(barred.name)}: ${barred.reason}.` : outcome(skill, ranking);
  return { skill, shouldTrigger, passed: isTriggered === shouldTrigger, message };
}

function outcome(skill: string | undefined, { picked, matches }: QueryResult): string {
  const result = picked === null ? "No skill is picked" : `${quote(picked)} is picked`;
  if (skill === undefined || skill === picked) return `${result}.`;
  const place = matches.findIndex(({ name }) => name === skill) + 1;
  if (place === 0) return `${result}; ${quote(skill)} shares no word that counts.`;
  return `${result}; ${quote(skill)} ${place === 1 ? "shares only everyday words" : `is in place ${place}`}.`;
}
