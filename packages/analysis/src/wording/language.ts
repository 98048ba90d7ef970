import { anyOf } from "../patterns/index.js";

const SAMPLE_LENGTH = 1000;
const QUOTATION = /"[^"\n]{0,80}"|“[^”\n]{0,80}”|`[^`\n]{0,80}`|(?<!\w)'[^'\n]{0,80}'(?!\w)/g;
const WORD = /[\p{Script=Han}\p{Script=Hiragana}\p{Script=Katakana}\p{Script=Thai}]{1,2}|[\p{L}\p{M}]+/gu;

const wordsIn = (text: string): ReadonlySet<string> => new Set(text.split(/\s+/));

const ENGLISH = wordsIn(`the and for with when to of this that from it its or is are you your be by into whenever
  use uses user asks any can not at if should`);
/** Small words of other languages in Latin letters. None is an English word. */
const FOREIGN = wordsIn(`der die das den dem des ein eine einen einer und oder mit von zum zur bei wenn nach aus ist
  wird werden nicht auf im le la les un une du de et ou pour avec dans sur quand lorsque est au aux cette qui que el
  los las una del en y para por con cuando se su sus lo il gli di della delle che quando uma em com dos da na ao het
  een van voor wanneer gebruik och att som og til av dla oraz gdy lub jest nie ve bir ile veya dan yang untuk dengan
  saat ketika ini kun ja za ze przez przy jako kiedy pliku kdyz nebo pentru sau icin dari atau desde sobre entre
  criar crear`);
/** Endings that hardly any English word has. They tell a short text that is written without diacritics. */
const FOREIGN_ENDING = anyOf(
  // Polish and Czech.
  /[a-z]{2}(?:owanie|owania|owego|owych|owej|osci|acj[aei]|uje?|ovani)/,
  // Spanish, Portuguese and Italian.
  /[a-z]{2}(?:[aceu]cion(?:es)?|[ac]cao|coes|zion[ei]|amente|amiento|idade?)/,
  // German and Dutch.
  /[a-z]{3}(?:ungen|[lrt]ung|ieren|iert|keit|lijke?)/,
);
const ENDS_FOREIGN = new RegExp(`(?:${FOREIGN_ENDING.source})$`);
/** Polish "in" and "with". Only between words, unlike the letters in "w/o" and "z-index". */
const ONE_LETTER_WORD = / [wz] (?=[a-z]{3})/g;
/** Most texts have no such word, ending or letter outside ASCII, and their words need no counting. */
const MAY_BE_FOREIGN = new RegExp(
  String.raw`[^\0-\x7f\u2000-\u2bff]|\b(?:${[...FOREIGN].join("|")})\b|(?:${FOREIGN_ENDING.source})\b|${ONE_LETTER_WORD.source}`,
);

/** Whether the wording rules can judge a text. One that gives no sign of its language counts as English. */
export function isEnglish(text: string): boolean {
  const sample = text.slice(0, SAMPLE_LENGTH).toLowerCase();
  if (!MAY_BE_FOREIGN.test(sample)) return true;
  // An English description may quote requests in any language.
  const words = sample.replace(QUOTATION, " ").match(WORD) ?? [];
  let lead = -(sample.match(ONE_LETTER_WORD)?.length ?? 0);
  for (const word of words) {
    if (ENGLISH.has(word)) lead += 1;
    else if (FOREIGN.has(word) || ENDS_FOREIGN.test(word)) lead -= 1;
    else if (/[^a-z]/.test(word)) lead -= 0.5;
  }
  return lead >= 0;
}
