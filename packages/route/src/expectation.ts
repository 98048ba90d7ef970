import {
  nearest,
  plural,
  quote,
  SkillcheckError,
  type Expectation,
  type Judged,
  type LeftOut,
  type QueryResult,
} from "@skillcheck/core";
import type { Query } from "./queries.js";

/** The skills that were found, parted by whether a model is offered them. */
export interface OfferedSkills {
  readonly entries: readonly { readonly name: string }[];
  readonly leftOut: readonly LeftOut[];
}

/** The skill that a query is about, if it is about one. A name that no skill has is an error. */
export function subjectOf({ query, skill }: Query, { entries, leftOut }: OfferedSkills): string | undefined {
  const names = [...entries, ...leftOut].map(({ name }) => name);
  if (skill === undefined) return names.length === 1 ? names[0] : undefined;
  if (names.includes(skill)) return skill;
  throw new SkillcheckError(
    `The query ${quote(query, 40)} expects the skill ${quote(skill)}, which is not among those found. ` +
      `The nearest name is ${quote(nearest(skill, names) ?? "")}.`,
  );
}

/** Compares a result with what the query expects, if anything. Most of a judge's runs must go the expected way. */
export function expectationOf(query: Query, result: QueryResult, offer: OfferedSkills): Expectation | undefined {
  if (query.skill === undefined && query.shouldTrigger === undefined) return undefined;
  const skill = subjectOf(query, offer);
  const { shouldTrigger = true, handsOnTo = [] } = query;
  const { picks, failures } = result.judged ?? { picks: [{ skill: result.picked, count: 1 }], failures: [] };

  const triggers = (picked: string | null): boolean =>
    picked !== null && (skill === undefined || picked === skill || handsOnTo.includes(picked));
  const runsWhere = (isTriggered: boolean): number =>
    picks.reduce((sum, pick) => sum + (triggers(pick.skill) === isTriggered ? pick.count : 0), 0);
  const runs = runsWhere(true) + runsWhere(false) + failures.length;
  const passed = runsWhere(shouldTrigger) * 2 > runs;

  const isOffered = offer.entries.some(({ name }) => name === skill);
  const barred = isOffered ? undefined : offer.leftOut.find(({ name }) => name === skill);
  const outcome = result.judged ? judgedOutcome(result.judged, runs) : rankedOutcome(skill, result);
  const message = barred ? `A model cannot pick ${quote(barred.name)}: ${barred.reason}.` : outcome;
  return { skill, shouldTrigger, passed, ...(result.judged && { triggerRate: runsWhere(true) / runs }), message };
}

const pickOf = (picked: string | null): string => `${picked === null ? "No skill" : quote(picked)} is picked`;

function rankedOutcome(skill: string | undefined, { picked, matches }: QueryResult): string {
  if (skill === undefined || skill === picked) return `${pickOf(picked)}.`;
  const place = matches.findIndex(({ name }) => name === skill) + 1;
  if (place === 0) return `${pickOf(picked)}; ${quote(skill)} shares no word that counts.`;
  return `${pickOf(picked)}; ${quote(skill)} ${place === 1 ? "shares only one common word" : `is in place ${place}`}.`;
}

function judgedOutcome({ picks, failures }: Judged, runs: number): string {
  const share = (count: number): string => (runs > 1 ? ` in ${count} of ${plural(runs, "run")}` : "");
  const sentences = picks.map(({ skill, count }) => `${pickOf(skill)}${share(count)}.`);
  if (failures.length > 0) sentences.push(`The judge did not answer${share(failures.length)}.`);
  return sentences.join(" ");
}
