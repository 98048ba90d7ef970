import { cachedView, type Passage } from "@skillcheck/core";
import { EDGE, type WordChoice } from "./required-words.js";

interface Word {
  readonly text: string;
  readonly startsAtEdge: boolean;
  readonly endsAtEdge: boolean;
  /** The numbers of the choices that it is part of. */
  readonly choices: number[];
}

/** By a choice's number: the offsets of its words, in descending order. A choice that is not met has no entry. */
export type Sightings = ReadonlyMap<number, readonly number[]>;

interface LastSearch {
  text?: string;
  /** How many choices were looked for then. */
  choices?: number;
  found?: Sightings;
}

/** A text of this length is cheaper to search again than to remember. */
const SHORT_TEXT = 200;

const lowerCase = (code: number): number => (code >= 65 && code <= 90 ? code | 32 : code);
const LOWER_CASE = new Uint8Array(128).map((_, code) => lowerCase(code));

const KEY_LENGTH = 4;
/** A key holds four characters at a byte each, without their case. This puts a character in front of one. */
const prefixed = (key: number, code: number): number =>
  (key << 8) | (code < 128 ? (LOWER_CASE[code] ?? 0) : (code & 127) | 128);
/** The slot for a key's first so many characters. */
const slotOf = (key: number, length: number): number => Math.imul(key << (32 - 8 * length), 0x9e3779b1) >>> 16;

/**
 * Finds any number of words in one pass over a text. Each is filed in a slot by its first four characters, or by all
 * of a shorter one, and the pass compares text only where it meets a slot that is in use.
 */
export class WordSearch {
  readonly #numbers = new Map<string, number>();
  readonly #words = new Map<string, Word>();
  readonly #wordsBySlot = new Map<number, Word[]>();
  /** For each slot, a bit for each length of key that is filed there. */
  readonly #lengths = new Uint8Array(1 << 16);
  readonly #last: LastSearch = {};
  readonly #lastOf = cachedView((_passage: Passage): LastSearch => ({}));

  /** Has a choice looked for from now on, and gives the number that its sightings will have. */
  add(choice: WordChoice): number {
    const words = choice.join(" ");
    const known = this.#numbers.get(words);
    if (known !== undefined) return known;
    const number = this.#numbers.size;
    this.#numbers.set(words, number);
    for (const spelling of choice) (this.#words.get(spelling) ?? this.#file(spelling)).choices.push(number);
    return number;
  }

  /** A passage is searched once, however many tables ask, unless words have been added since. */
  sightingsIn(subject: Passage | string): Sightings {
    const text = typeof subject === "string" ? subject : subject.text;
    const last = typeof subject === "string" || text.length < SHORT_TEXT ? this.#last : this.#lastOf(subject);
    if (!last.found || last.text !== text || last.choices !== this.#numbers.size) {
      last.text = text;
      last.choices = this.#numbers.size;
      last.found = this.#search(text);
    }
    return last.found;
  }

  #file(spelling: string): Word {
    const text = spelling.replaceAll(EDGE, "");
    const word = { text, startsAtEdge: spelling.startsWith(EDGE), endsAtEdge: spelling.endsWith(EDGE), choices: [] };
    this.#words.set(spelling, word);
    const length = Math.min(text.length, KEY_LENGTH);
    let key = 0;
    for (let at = length - 1; at >= 0; at--) key = prefixed(key, text.charCodeAt(at));
    const slot = slotOf(key, length);
    this.#lengths[slot] = (this.#lengths[slot] ?? 0) | (1 << length);
    append(this.#wordsBySlot, slot * KEY_LENGTH + length, word);
    return word;
  }

  /** Goes backwards, since each offset's key then follows from the last in one step. */
  #search(text: string): Sightings {
    const lengths = this.#lengths;
    const found = new Map<number, number[]>();
    let key = 0;
    for (let at = text.length - 1; at >= 0; at--) {
      key = prefixed(key, text.charCodeAt(at));
      // Written out, since this runs for every character of every file.
      const met =
        ((lengths[slotOf(key, 1)] ?? 0) & 2) |
        ((lengths[slotOf(key, 2)] ?? 0) & 4) |
        ((lengths[slotOf(key, 3)] ?? 0) & 8) |
        ((lengths[slotOf(key, 4)] ?? 0) & 16);
      for (let length = 1; met >> length !== 0; length++) {
        if (met & (1 << length)) this.#note(found, slotOf(key, length) * KEY_LENGTH + length, text, at);
      }
    }
    return found;
  }

  #note(found: Map<number, number[]>, slot: number, text: string, at: number): void {
    for (const word of this.#wordsBySlot.get(slot) ?? []) {
      if (standsAt(word, text, at)) for (const choice of word.choices) append(found, choice, at);
    }
  }
}

function append<Value>(lists: Map<number, Value[]>, key: number, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

function isWordCharacter(text: string, at: number): boolean {
  if (at < 0 || at >= text.length) return false;
  const code = lowerCase(text.charCodeAt(at));
  return (code >= 97 && code <= 122) || (code >= 48 && code <= 57) || code === 95;
}

function standsAt(word: Word, text: string, at: number): boolean {
  const { length } = word.text;
  if (at + length > text.length || (word.startsAtEdge && isWordCharacter(text, at - 1))) return false;
  for (let index = length - 1; index >= 0; index--) {
    if (lowerCase(text.charCodeAt(at + index)) !== word.text.charCodeAt(index)) return false;
  }
  return !(word.endsAtEdge && isWordCharacter(text, at + length));
}
