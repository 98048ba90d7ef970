import { cachedView, type Passage } from "@skillcheck/core";

const LAST_ASCII = 127;

const isLetter = (code: number): boolean => (code | 32) >= 97 && (code | 32) <= 122;

/** 1 to 26 for a letter in either case, and 0 for any other character. */
const LETTERS = new Uint8Array(LAST_ASCII + 1).map((_, code) => (isLetter(code) ? code & 31 : 0));

/** A stem is a word's first five letters, at five bits each. This puts a character in front of one. */
function prefixed(stem: number, code: number): number {
  const letter = LETTERS[code] ?? 0;
  // The mask gives 0 for no letter. A branch would be mispredicted twice in every word.
  return ((stem >>> 5) | (letter << 20)) & (-letter >> 31);
}

const hashOf = (stem: number): number => Math.imul(stem, 0x9e3779b1) >>> 16;

/** What a cue is filed under: its stem's hash or, beyond ASCII, its first character. */
function keyAt(text: string, start: number): number {
  if (text.charCodeAt(start) > LAST_ASCII) return text.charCodeAt(start);
  let stem = 0;
  for (let at = Math.min(start + 5, text.length) - 1; at >= start; at--) stem = prefixed(stem, text.charCodeAt(at));
  return hashOf(stem);
}

interface Cue {
  readonly text: string;
  /** How many characters come before its first letter. */
  readonly lead: number;
  readonly of: Cues;
}

/** Every rule's cues, so that one pass over a file serves all rules. */
const CUES_BY_KEY = new Map<number, Cue[]>();
const IS_KEY = new Uint8Array(1 << 16);

/** The offsets at which a cue may stand. Going backwards, each character's stem follows from the last in one step. */
function candidatesIn(text: string): number[] {
  const offsets: number[] = [];
  let stem = 0;
  for (let at = text.length - 1; at >= 0; at--) {
    const code = text.charCodeAt(at);
    stem = code > LAST_ASCII ? 0 : prefixed(stem, code);
    if (IS_KEY[code > LAST_ASCII ? code : hashOf(stem)] === 1 && startsWord(text, at)) offsets.push(at);
  }
  return offsets;
}

/** A capital after a small letter starts a word too, as in `apiKey`. */
function startsWord(text: string, at: number): boolean {
  const code = text.charCodeAt(at);
  const previous = at > 0 ? text.charCodeAt(at - 1) : 0;
  return code > LAST_ASCII || !isLetter(previous) || (code < 97 && previous >= 97);
}

const cuesIn = cachedView(({ text }: Passage): ReadonlyMap<Cues, readonly number[]> => {
  const found = new Map<Cues, number[]>();
  for (const at of candidatesIn(text).reverse()) {
    for (const cue of CUES_BY_KEY.get(keyAt(text, at)) ?? []) {
      const start = at - cue.lead;
      if (!text.startsWith(cue.text, start) && text.slice(start, start + cue.text.length).toLowerCase() !== cue.text)
        continue;
      if (!found.get(cue.of)?.push(at)) found.set(cue.of, [at]);
    }
  }
  return found;
});

/**
 * The words without which a rule cannot fire, so that its patterns run only around them. Make them as a module loads.
 * A cue of five letters or more may be the start of a word, and a shorter one is a whole word. Case does not count,
 * a digit ends a word (`base` is found in `base64`), and punctuation may be given on either side (`.env`, `id_`).
 * A `·` stands for a blank. A cue that starts beyond ASCII is found anywhere.
 */
export class Cues {
  constructor(words: string) {
    for (const word of words.match(/[^ \n]+/g) ?? []) {
      const text = word.replaceAll("·", " ");
      const lead = Math.max(0, text.search(/[a-z]/));
      const key = keyAt(text, lead);
      const cue = { text, lead, of: this };
      IS_KEY[key] = 1;
      if (!CUES_BY_KEY.get(key)?.push(cue)) CUES_BY_KEY.set(key, [cue]);
    }
  }

  offsetsIn(passage: Passage): readonly number[] {
    return cuesIn(passage).get(this) ?? [];
  }

  areIn(passage: Passage): boolean {
    return cuesIn(passage).has(this);
  }
}
