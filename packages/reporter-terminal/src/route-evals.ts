import { plural, quote, visibleLine, type PickCount, type QueryResult, type SkillTriggers } from "@skillcheck/core";
import type { Style } from "./style.js";

const FAILURES_SHOWN = 3;

/** How a skill's own prompts fared, which skills took them, and the words that would win them back. */
export function triggerLines(skill: SkillTriggers, queries: readonly QueryResult[], style: Style): string[] {
  const { name, shouldTrigger, shouldNotTrigger, takenBy, lacks } = skill;
  const tallies = [
    shouldTrigger.total > 0 && `picked for ${shouldTrigger.passed} of ${plural(shouldTrigger.total, "prompt")}`,
    shouldNotTrigger.total > 0 &&
      `left alone for ${shouldNotTrigger.passed} of ${plural(shouldNotTrigger.total, "near miss", "near misses")}`,
  ];
  const failed = queries.filter(({ expectation }) => expectation?.skill === name && !expectation.passed);
  const verdict = failed.length === 0 ? style.green("pass") : style.error("fail");
  const details = [
    takenBy.length > 0 && `Went to: ${picksOf(takenBy)}`,
    lacks.length > 0 && `Its description lacks: ${lacks.join(", ")}`,
  ];
  const more = failed.length - FAILURES_SHOWN;
  const failures = [
    ...failed.slice(0, FAILURES_SHOWN).map(failureOf),
    more > 0 && `and ${more} more, which --format json lists`,
  ];
  return [
    `${verdict}  ${style.bold(visibleLine(name))}  ${tallies.filter(Boolean).join(", ")}`,
    ...details.flatMap((line) => (line ? `      ${visibleLine(line)}` : [])),
    ...failures.flatMap((line) => (line ? `      ${style.dim(visibleLine(line))}` : [])),
  ];
}

export function picksOf(picks: readonly PickCount[]): string {
  return picks.map(({ skill, count }) => `${skill ?? "no skill"} (${count})`).join(", ");
}

function failureOf({ query, expectation }: QueryResult): string {
  return `${quote(query, 70)}${expectation?.shouldTrigger ? "" : " should not trigger it"}: ${expectation?.message}`;
}
