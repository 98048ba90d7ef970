/** A search reads each character as one of this many symbols. */
export const SYMBOL_COUNT = 96;

/** The commonest come first, so that a search mostly reads one part of its table, which stays in the processor's cache. */
const OWN_SYMBOLS = "etaoinsrlcdupmhfgbyvwkx.-,/`*qjz0123456789_:()\"'|#=[]{}<>$!?@%&+;\\^~";
const FIRST_SHARED = SYMBOL_COUNT - 16;

/**
 * By UTF-16 code: a character's symbol, which is the same for both its cases. 0 is for blanks and whatever is in no word.
 * Characters beyond ASCII share symbols by their last four bits, so such a word may be sighted where it is not.
 */
export const SYMBOLS = new Uint8Array(0x10000);

/** By symbol: 1 for a letter, a digit and `_`. */
export const IS_IN_WORD = new Uint8Array(SYMBOL_COUNT);

for (const [index, character] of OWN_SYMBOLS.split("").entries()) {
  SYMBOLS[character.charCodeAt(0)] = SYMBOLS[character.toUpperCase().charCodeAt(0)] = index + 1;
  IS_IN_WORD[index + 1] = Number(/\w/.test(character));
}

/** Gives a symbol to each character of some words that lacks one. */
export function giveSymbols(words: string): void {
  if (!/[^\0-\x7E]/.test(words)) return;
  for (const unit of (words + words.toUpperCase()).match(/[^\0-\x7E]/g) ?? []) {
    const code = unit.charCodeAt(0);
    SYMBOLS[code] = FIRST_SHARED + (code & 15);
  }
}
