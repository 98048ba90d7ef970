import { cachedView, type Passage } from "@skillcheck/core";

const STEM_LETTERS = 5;
const STEMS = 1 << 16;

const isLetter = (code: number): boolean => (code | 32) >= 97 && (code | 32) <= 122;

/** A hash of the first letters of the word at an offset, in any case. */
function stemAt(text: string, start: number): number {
  let stem = 0;
  for (let at = start; at < start + STEM_LETTERS && at < text.length && isLetter(text.charCodeAt(at)); at++) {
    stem = (stem << 5) | (text.charCodeAt(at) & 31);
  }
  return Math.imul(stem, 0x9e3779b1) >>> 16;
}

/** Each word's offset and then its stem. A capital after a small letter starts a word, as in `apiKey`. */
const wordsOf = cachedView(({ text }: Passage): readonly number[] => {
  const words: number[] = [];
  let previous = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    if (isLetter(code) && (!isLetter(previous) || (code < 97 && previous >= 97))) words.push(at, stemAt(text, at));
    previous = code;
  }
  return words;
});

/**
 * The words without which a rule cannot fire. A file is split into words once for all rules, and a rule's patterns
 * then run only around its cues. Only a word's first five letters count, and a digit ends it: `base64` is `base`.
 */
export class Cues {
  readonly #words: string;
  #table?: Uint8Array;

  constructor(words: string) {
    this.#words = words;
  }

  offsetsIn(passage: Passage): number[] {
    const table = (this.#table ??= this.#tabulate());
    const words = wordsOf(passage);
    const offsets: number[] = [];
    for (let index = 1; index < words.length; index += 2) {
      if (table[words[index] ?? 0] === 1) offsets.push(words[index - 1] ?? 0);
    }
    return offsets;
  }

  #tabulate(): Uint8Array {
    const table = new Uint8Array(STEMS);
    for (const word of this.#words.trim().split(/\s+/)) table[stemAt(word, 0)] = 1;
    return table;
  }
}
