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

/** A word, or punctuation that a phrase does not cross. Scripts without spaces go by the character. */
const TOKEN =
  /[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]|(?:(?![\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}])[\p{L}\p{M}\p{N}]){1,64}|[,;:()!?]|\.\s/gu;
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

function termOf(token: string): Term | undefined {
  const word = token.toLowerCase();
  if (STOP_WORDS.has(word) || !/\p{L}/u.test(word)) return undefined;
  const key = stem(word.replace(BRITISH_ENDING, "z"));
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

/** `parseTideTable` also holds "parse", "tide" and "table". */
function partsOf(token: string): Term[] {
  const parts = token.split(HUMP);
  return parts.length > 1 ? parts.flatMap((part) => termOf(part) ?? []) : [];
}

/** `.xlsx` also says "spreadsheet". */
function kindsOf(ending: string): Term[] {
  const kinds = FILE_KINDS.get(ending)?.split(" ") ?? [];
  return kinds.flatMap((kind) => termOf(kind) ?? []).map((term) => ({ ...term, word: ending }));
}
