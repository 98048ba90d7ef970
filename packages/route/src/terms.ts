import { stem } from "porter2";
import { STOP_WORDS } from "./stop-words.js";

/** A word's stem, or the stems of two neighbouring words. */
export interface Term {
  readonly key: string;
  /** The words that it comes from. */
  readonly word: string;
  readonly isPhrase: boolean;
}

const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]`;
/**
 * Chinese and Japanese have no spaces, so they are split into overlapping pairs of characters. One character says too
 * little.
 */
const WORD = String.raw`(?=(${UNSPACED}{2}))${UNSPACED}|(?<!${UNSPACED})${UNSPACED}|(?:(?!${UNSPACED})[\p{L}\p{M}\p{N}]){1,64}`;
const WORDS = new RegExp(WORD, "gu");
/** A word, or punctuation that a phrase does not cross. */
const TOKENS = new RegExp(String.raw`${WORD}|[,;:()!?]|\.\s`, "gu");
const ACCENT = /[\u0300-\u036F]/g;
/** The stemmer would leave the "s" of "PDFs" on. */
const PLURAL_ACRONYM = /^(?:\p{Lu}{2,}|[b-df-hj-np-tv-xz]{3,})s$/u;
const CAMEL_CASE_BREAK = /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u;
const BRITISH_ENDING = /(?<=.{3}[iy])s(?=(?:e[dsr]?|ing|ations?)$)/;

export function termsOf(text: string): Term[] {
  const spelt = text
    .normalize("NFKC")
    .replace(/\b([cf])#/gi, "$1sharp")
    .replace(/\bc\+\+/gi, "cpp");
  const terms: Term[] = [];
  let previous: Term | undefined;
  for (const [token, pair] of spelt.matchAll(TOKENS)) {
    // "Moor the boat" holds the phrase "moor boat".
    if (STOP_WORDS.has(token.toLowerCase())) continue;
    const term = termOf(pair ?? token);
    if (term) terms.push(term, ...partsOf(token));
    if (term && previous && !pair) terms.push(phraseOf(previous, term));
    previous = term;
  }
  return terms;
}

/** Each term of a text once, in the order in which they first come. */
export function distinctTermsOf(text: string): Term[] {
  return [...new Map(termsOf(text).map((term) => [term.key, term])).values()];
}

/** The words of a long text, without the cost of stems and phrases. */
export function wordsOf(text: string): Set<string> {
  return new Set(Array.from(text.matchAll(WORDS), ([word, pair]) => pair ?? word));
}

export function termOf(token: string): Term | undefined {
  const word = token.toLowerCase();
  if (STOP_WORDS.has(word) || !/\p{L}/u.test(word)) return undefined;
  const singular = PLURAL_ACRONYM.test(token) ? word.slice(0, -1) : word;
  const key = stem(singular.normalize("NFD").replace(ACCENT, "").replace(BRITISH_ENDING, "z"));
  return { key, word, isPhrase: false };
}

function phraseOf(first: Term, second: Term): Term {
  return { key: `${first.key} ${second.key}`, word: `${first.word} ${second.word}`, isPhrase: true };
}

/** `parseTideTable` also holds "parse", "tide" and "table". Two capitalised parts are a name: JavaScript is no Java. */
function partsOf(token: string): Term[] {
  const parts = token.split(CAMEL_CASE_BREAK);
  const isIdentifier = parts.length > (/^\p{Lu}/u.test(token) ? 2 : 1);
  return isIdentifier ? parts.flatMap((part) => termOf(part) ?? []) : [];
}
