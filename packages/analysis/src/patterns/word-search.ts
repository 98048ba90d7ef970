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

/** A key holds four characters at a byte each, without their case. This puts a character in front of one. */
const prefixed = (key: number, code: number): number => (key << 8) | ((code | 32) & 255);
const hashOf = (key: number): number => Math.imul(key, 0x9e3779b1) >>> 16;

// The bits of a slot say which kinds of word are filed there.
const [BY_FOUR, BY_THREE, BY_TWO] = [1, 2, 4];

/**
 * Finds any number of words in one pass over a text. Each is filed in a slot by its first four characters, or by three
 * or two if it has no more, and the pass compares text only where it meets a slot that is in use.
 */
export class WordSearch {
  readonly #numbers = new Map<string, number>();
  readonly #words = new Map<string, Word>();
  readonly #wordsBySlot = new Map<number, Word[]>();
  readonly #kinds = new Uint8Array(1 << 16);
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
    let key = 0;
    for (let at = Math.min(text.length, 4) - 1; at >= 0; at--) key = prefixed(key, text.charCodeAt(at));
    if (text.length > 2) this.#put(word, text.length > 3 ? BY_FOUR : BY_THREE, hashOf(key));
    else if (text.length === 2) this.#put(word, BY_TWO, key);
    // A single character is filed with each that may follow it.
    else for (let next = 32; next < 256; next = (next + 1) | 32) this.#put(word, BY_TWO, (next << 8) | key);
    return word;
  }

  #put(word: Word, kind: number, slot: number): void {
    this.#kinds[slot] = (this.#kinds[slot] ?? 0) | kind;
    append(this.#wordsBySlot, (slot << 3) | kind, word);
  }

  /** Goes backwards, since each offset's key then follows from the last in one step. */
  #search(text: string): Sightings {
    const kinds = this.#kinds;
    const found = new Map<number, number[]>();
    // As if a blank followed the text.
    let key = 32;
    for (let at = text.length - 1; at >= 0; at--) {
      key = prefixed(key, text.charCodeAt(at));
      const four = hashOf(key);
      const three = hashOf(key & 0xffffff);
      const two = key & 0xffff;
      const met = ((kinds[four] ?? 0) & BY_FOUR) | ((kinds[three] ?? 0) & BY_THREE) | ((kinds[two] ?? 0) & BY_TWO);
      if (met === 0) continue;
      if (met & BY_FOUR) this.#note(found, (four << 3) | BY_FOUR, text, at);
      if (met & BY_THREE) this.#note(found, (three << 3) | BY_THREE, text, at);
      if (met & BY_TWO) this.#note(found, (two << 3) | BY_TWO, text, at);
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

const lowerCase = (code: number): number => (code >= 65 && code <= 90 ? code | 32 : code);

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
