import { cachedView, type Passage } from "@skillcheck/core";

const STEM_LETTERS = 5;

const isLetter = (code: number): boolean => (code | 32) >= 97 && (code | 32) <= 122;

/** A 16-bit hash of the first letters of the word at an offset, in any case. */
function stemAt(text: string, start: number): number {
  let stem = 0;
  const end = Math.min(start + STEM_LETTERS, text.length);
  for (let at = start; at < end && isLetter(text.charCodeAt(at)); at++) stem = (stem << 5) | (text.charCodeAt(at) & 31);
  return Math.imul(stem, 0x9e3779b1) >>> 16;
}

interface Cue {
  readonly text: string;
  /** How many characters come before its first letter. */
  readonly lead: number;
  readonly of: Cues;
}

/** Every rule's cues by their stems, so that one pass over a file serves all rules. */
const CUES_BY_STEM = new Map<number, Cue[]>();
const IS_STEM = new Uint8Array(1 << 16);

/** A capital after a small letter starts a word too, as in `apiKey`. */
const cuesIn = cachedView(({ text }: Passage): ReadonlyMap<Cues, readonly number[]> => {
  const found = new Map<Cues, number[]>();
  let previous = 0;
  for (let at = 0; at < text.length; at++) {
    const code = text.charCodeAt(at);
    const startsWord = isLetter(code) && (!isLetter(previous) || (code < 97 && previous >= 97));
    previous = code;
    if (!startsWord || IS_STEM[stemAt(text, at)] === 0) continue;
    for (const cue of CUES_BY_STEM.get(stemAt(text, at)) ?? []) {
      const start = at - cue.lead;
      if (text.slice(start, start + cue.text.length).toLowerCase() !== cue.text) continue;
      if (!found.get(cue.of)?.push(at)) found.set(cue.of, [at]);
    }
  }
  return found;
});

/**
 * The words without which a rule cannot fire, so that its patterns run only around them. Make them as a module loads.
 * A cue of five letters or more may be the start of a word, and a shorter one is a whole word. Case does not count,
 * a digit ends a word (`base` is found in `base64`), and punctuation may be given on either side (`.env`, `id_`).
 */
export class Cues {
  constructor(words: string) {
    for (const text of words.trim().split(/\s+/)) {
      const lead = text.search(/[a-z]/);
      const stem = stemAt(text, lead);
      IS_STEM[stem] = 1;
      CUES_BY_STEM.set(stem, [...(CUES_BY_STEM.get(stem) ?? []), { text, lead, of: this }]);
    }
  }

  offsetsIn(passage: Passage): readonly number[] {
    return cuesIn(passage).get(this) ?? [];
  }
}
