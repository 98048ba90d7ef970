import { stem } from "porter2";
import { EVERYDAY_STEMS, FILE_KINDS, STOP_WORDS } from "./vocabulary.js";

/** A word's stem, or the stems of two neighbouring words. */
export interface Term {
  readonly key: string;
  /** The words that it comes from. */
  readonly word: string;
  readonly isPhrase: boolean;
  readonly isEveryday: boolean;
}

const UNSPACED = String.raw`[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]`;
/** A word, or punctuation that a phrase does not cross. Scripts without spaces go by the character. */
const TOKEN = new RegExp(String.raw`${UNSPACED}|(?:(?!${UNSPACED})[\p{L}\p{M}\p{N}]){1,64}|[,;:()!?]|\.\s`, "gu");
const ACCENT = /[\u0300-\u036F]/g;
/** The stemmer would leave the "s" of "PDFs" on. */
const PLURAL_ACRONYM = /^(?:\p{Lu}{2,}|[b-df-hj-np-tv-xz]{3,})s$/u;
const HUMP = /(?<=\p{Ll})(?=\p{Lu})|(?<=\p{Lu})(?=\p{Lu}\p{Ll}{2})/u;
const BRITISH_ENDING = /(?<=.{3}[iy])s(?=(?:e[dsr]?|ing|ations?)$)/;

export function termsOf(text: string): Term[] {
  const spelt = text
    .normalize("NFKC")
    .replace(/\b([cf])#/gi, "$1sharp")
    .replace(/\bc\+\+/gi, "cpp");
  const terms: Term[] = [];
  let previous: Term | undefined;
  for (const { 0: token, index } of spelt.matchAll(TOKEN)) {
    const term = termOf(token);
    if (term) terms.push(term, ...partsOf(token), ...(spelt[index - 1] === "." ? kindsOf(term.word) : []));
    if (term && previous) terms.push(phraseOf(previous, term));
    previous = term;
  }
  return terms;
}

export function termOf(token: string): Term | undefined {
  const word = token.toLowerCase();
  if (STOP_WORDS.has(word) || !/\p{L}/u.test(word)) return undefined;
  const singular = PLURAL_ACRONYM.test(token) ? word.slice(0, -1) : word;
  const key = stem(singular.normalize("NFD").replace(ACCENT, "").replace(BRITISH_ENDING, "z"));
  return { key, word, isPhrase: false, isEveryday: EVERYDAY_STEMS.has(key) };
}

function phraseOf(first: Term, second: Term): Term {
  return {
    key: `${first.key} ${second.key}`,
    word: `${first.word} ${second.word}`,
    isPhrase: true,
    isEveryday: first.isEveryday && second.isEveryday,
  };
}

/** `parseTideTable` also holds "parse", "tide" and "table". Two capitalised parts are a name: JavaScript is no Java. */
function partsOf(token: string): Term[] {
  const parts = token.split(HUMP);
  const isIdentifier = parts.length > (/^\p{Lu}/u.test(token) ? 2 : 1);
  return isIdentifier ? parts.flatMap((part) => termOf(part) ?? []) : [];
}

/** `.xlsx` also says "spreadsheet". */
function kindsOf(ending: string): Term[] {
  const kinds = FILE_KINDS.get(ending)?.split(" ") ?? [];
  return kinds.flatMap((kind) => termOf(kind) ?? []).map((term) => ({ ...term, word: ending }));
}
