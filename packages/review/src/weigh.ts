import { figure, quote, type Judgement, type Place } from "@skillcheck/core";
import type { Answer } from "./answers.js";
import { findQuote, LONGEST_QUOTE } from "./quotes.js";
import type { Subject } from "./subject.js";

export interface Accepted {
  readonly judgement: Judgement;
  /** Where its quotes stand. */
  readonly places: readonly Place[];
}

const LONGEST_REASON = 600;
const LONGEST_NAME = 80;

/** The accepted answer, or the reason that it is rejected. */
export function weigh(answer: Answer, subject: Subject): Accepted | string {
  const shown = (text: string, maxLength: number): string => quote(subject.mask(text), maxLength).slice(1, -1);
  const { rule } = answer;
  const said = { rule, judge: shown(answer.judge, LONGEST_NAME), reason: shown(answer.reason, LONGEST_REASON) };
  const word = answer.answer.trim().toLowerCase();
  if (word === "yes") return { judgement: { ...said, status: "pass", quotes: [] }, places: [] };
  if (word !== "no") return `it is ${quote(subject.mask(answer.answer))}, and neither "yes" nor "no"`;

  const quotes = answer.quotes.filter((text) => /[\p{L}\p{N}]/u.test(text));
  if (quotes.length === 0) return 'it is "no", and "quotes" holds no words of the skill';
  if (said.reason === "") return 'it is "no", and gives no "reason"';
  const places = new Map<string, Place>();
  for (const text of quotes) {
    if (text.length > LONGEST_QUOTE) return `a quote is longer than ${figure(LONGEST_QUOTE)} characters`;
    const at = findQuote(text, subject.questions.get(rule) ?? [], subject);
    if (!at) return `it quotes ${quote(subject.mask(text))}, which is not in the skill`;
    places.set(`${at.start} ${at.file}`, at);
  }
  const found = [...places.values()];
  const marked = found.map((at) => subject.masked(at.file).within(at).text);
  return { judgement: { ...said, status: "fail", quotes: marked }, places: found };
}
