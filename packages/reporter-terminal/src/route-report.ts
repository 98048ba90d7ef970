import {
  figure,
  plural,
  quote,
  someOf,
  visibleLine,
  type Expectation,
  type LeftOut,
  type QueryResult,
  type RouteJudge,
  type RouteMatch,
  type RouteResult,
} from "@skillcheck/core";
import stringWidth from "string-width";
import { picksOf, triggerLines } from "./route-evals.js";
import { styleOf, type Style, type TerminalOptions } from "./style.js";

const MATCHES_SHOWN = { alone: 10, inList: 3 };
const WORDS_SHOWN = 6;
const LEFT_OUT_SHOWN = 10;

/** Each request's best matches and how its expectation fared; or, for the skills' own prompts, how each skill did. */
export function routeReport(result: RouteResult, options: TerminalOptions = {}): string {
  const style = styleOf(options);
  const { queries, skills, leftOut, judge, note } = result;
  const shown = queries.length === 1 ? MATCHES_SHOWN.alone : MATCHES_SHOWN.inList;
  const blocks = [
    ...(skills
      ? [skills.flatMap((skill) => triggerLines(skill, queries, style))]
      : queries.map((query) => queryLines(query, shown, style))),
    leftOutLines(leftOut),
    judge ? judgeLines(judge) : [],
    [style.bold(summaryOf(result)), style.dim(note)],
  ];
  return blocks.flatMap((lines) => (lines.length > 0 ? `${lines.join("\n")}\n` : [])).join("\n");
}

function summaryOf({ summary: { skills, passed, failed }, judge, untested = [], unread = [] }: RouteResult): string {
  const total = passed + failed;
  const percent = Math.floor((passed * 100) / total);
  const sentences = [
    `${plural(skills, "skill")} ${judge ? "listed" : "ranked"}.`,
    total > 0 && `${figure(passed)} of ${plural(total, "expectation")} met${failed > 0 ? ` (${percent}%)` : ""}.`,
    untested.length > 0 && `${plural(untested.length, "skill ships", "skills ship")} no prompts.`,
    unread.length > 0 && `${plural(unread.length, "file")} of prompts could not be read.`,
    judge?.failedCalls && `${plural(judge.failedCalls, "call")} failed.`,
  ];
  return sentences.filter(Boolean).join(" ");
}

function judgeLines({ model, runs, host, budget, nameOnly }: RouteJudge): string[] {
  const lines = [
    `Asked ${model} ${runs === 1 ? "once" : `${runs} times`} for each request, with ${host.name}'s listing.`,
  ];
  if (budget !== undefined && nameOnly.length > 0) {
    const paths = someOf(nameOnly, LEFT_OUT_SHOWN);
    lines.push(`Listed by name alone, to keep within ${figure(budget)} characters: ${paths}.`);
  }
  return lines.map(visibleLine);
}

function queryLines(result: QueryResult, shown: number, style: Style): string[] {
  const { query, picked, matches, judged, expectation } = result;
  const lines = [style.bold(visibleLine(quote(query, 100)))];
  if (expectation) lines.push(`  ${expectationLine(expectation, style)}`);
  else if (judged?.picks.length) lines.push(`  Picked: ${visibleLine(picksOf(judged.picks))}`);
  else if (judged) lines.push("  The judge did not answer.");
  else if (matches.length === 0) lines.push("  No skill shares a word that counts.");
  else if (picked === null) lines.push("  No skill is picked: the best match shares only one common word.");
  if (judged) return lines;
  lines.push(...matchLines(matches.slice(0, shown), style));
  if (matches.length > shown) lines.push(style.dim(`  and ${matches.length - shown} more`));
  return lines;
}

function expectationLine({ skill, shouldTrigger, passed, message }: Expectation, style: Style): string {
  if (passed) return `${style.green("pass")}  ${visibleLine(message)}`;
  const expected =
    skill === undefined
      ? `Expected ${shouldTrigger ? "a" : "no"} skill.`
      : `${shouldTrigger ? "Expected" : "Did not expect"} ${quote(skill)}.`;
  return `${style.error("fail")}  ${visibleLine(`${expected} ${message}`)}`;
}

function matchLines(matches: readonly RouteMatch[], style: Style): string[] {
  const labelOf = ({ name, path }: RouteMatch): string =>
    visibleLine(matches.filter((match) => match.name === name).length > 1 ? `${name} (${path})` : name);
  const width = Math.max(0, ...matches.map((match) => stringWidth(labelOf(match))));
  return matches.map((match, index) => {
    const label = labelOf(match);
    const padding = " ".repeat(width - stringWidth(label));
    const words = match.words.slice(0, WORDS_SHOWN).map(({ word }) => visibleLine(word));
    const place = String(index + 1).padStart(3);
    return `${place}. ${label}${padding} ${match.score.toFixed(2).padStart(6)}  ${style.dim(words.join(", "))}`;
  });
}

function leftOutLines(leftOut: readonly LeftOut[]): string[] {
  if (leftOut.length === 0) return [];
  const more = leftOut.length - LEFT_OUT_SHOWN;
  return [
    `Left out, since a model cannot pick ${leftOut.length === 1 ? "it" : "them"}:`,
    ...leftOut.slice(0, LEFT_OUT_SHOWN).map(({ path, reason }) => `  ${visibleLine(`${path}: ${reason}`)}`),
    ...(more > 0 ? [`  and ${more} more, which --format json lists`] : []),
  ];
}
