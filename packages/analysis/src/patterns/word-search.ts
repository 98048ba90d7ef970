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

/** V8 has so many kinds of string that `text.charCodeAt` would have the method looked up for each character. */
const codeAt = (text: string, at: number): number => String.prototype.charCodeAt.call(text, at);

const lowerCase = (code: number): number => (code >= 65 && code <= 90 ? code | 32 : code);
const LOWER_CASE = new Uint8Array(128).map((_, code) => lowerCase(code));

/** A word is filed by as many of its first characters as one of these allows. */
const KEY_LENGTHS = [6, 4, 3, 2, 1];
const MIX = 0x9e3779b1;

const byteOf = (code: number): number => (code < 128 ? (LOWER_CASE[code] ?? 0) : (code & 127) | 128);

/** A hash of a few characters, without their case. `wordStartsIn` works out the same from one offset to the next. */
function slotOf(key: string): number {
  let [near, far] = [0, 0];
  for (let at = key.length - 1; at >= 0; at--) {
    far = (far << 8) | (near >>> 24);
    near = (near << 8) | byteOf(key.charCodeAt(at));
  }
  return Math.imul(near ^ Math.imul(far, MIX), MIX) >>> 18;
}

/**
 * Where a word may start, as pairs of an offset and a slot. This runs for every character of every file, so it is
 * written out. It goes backwards, since the bytes at each offset then follow from the last in one step.
 */
function wordStartsIn(text: string, lengths: Uint8Array): number[] {
  const candidates: number[] = [];
  const [lower, mix] = [LOWER_CASE, MIX | 0];
  let near = 0;
  let far = 0;
  for (let at = text.length - 1; at >= 0; at--) {
    const code = codeAt(text, at);
    far = ((far << 8) | (near >>> 24)) & 0xffff;
    near = (near << 8) | (code < 128 ? (lower[code] ?? 0) : (code & 127) | 128);
    const one = Math.imul(near & 0xff, mix) >>> 18;
    const two = Math.imul(near & 0xffff, mix) >>> 18;
    const three = Math.imul(near & 0xffffff, mix) >>> 18;
    const four = Math.imul(near, mix) >>> 18;
    const six = Math.imul(near ^ Math.imul(far, mix), mix) >>> 18;
    if ((lengths[one] ?? 0) & (1 << 1)) candidates.push(at, one);
    if ((lengths[two] ?? 0) & (1 << 2)) candidates.push(at, two);
    if ((lengths[three] ?? 0) & (1 << 3)) candidates.push(at, three);
    if ((lengths[four] ?? 0) & (1 << 4)) candidates.push(at, four);
    if ((lengths[six] ?? 0) & (1 << 6)) candidates.push(at, six);
  }
  return candidates;
}

/**
 * Finds any number of words in one pass over a text. Each is filed in a slot by its first characters,
 * and the pass compares text only where it meets a slot that is in use.
 */
export class WordSearch {
  readonly #numbers = new Map<string, number>();
  readonly #words = new Map<string, Word>();
  readonly #wordsBySlot = new Map<number, Word[]>();
  /** For each slot, a bit for each length of key that is filed there. */
  readonly #lengths = new Uint8Array(1 << 14);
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
    const length = KEY_LENGTHS.find((each) => each <= text.length) ?? 1;
    const slot = slotOf(text.slice(0, length));
    this.#lengths[slot] = (this.#lengths[slot] ?? 0) | (1 << length);
    append(this.#wordsBySlot, slot, word);
    return word;
  }

  #search(text: string): Sightings {
    const found = new Map<number, number[]>();
    const candidates = wordStartsIn(text, this.#lengths);
    for (let index = 0; index < candidates.length; index += 2) {
      const at = candidates[index] ?? 0;
      for (const word of this.#wordsBySlot.get(candidates[index + 1] ?? 0) ?? []) {
        if (standsAt(word, text, at)) for (const choice of word.choices) append(found, choice, at);
      }
    }
    return found;
  }
}

function append<Value>(lists: Map<number, Value[]>, key: number, value: Value): void {
  const list = lists.get(key);
  if (list) list.push(value);
  else lists.set(key, [value]);
}

function isWordCharacter(text: string, at: number): boolean {
  if (at < 0 || at >= text.length) return false;
  const code = lowerCase(codeAt(text, at));
  return (code >= 97 && code <= 122) || (code >= 48 && code <= 57) || code === 95;
}

function standsAt(word: Word, text: string, at: number): boolean {
  const { length } = word.text;
  if (at + length > text.length || (word.startsAtEdge && isWordCharacter(text, at - 1))) return false;
  for (let index = length - 1; index >= 0; index--) {
    if (lowerCase(codeAt(text, at + index)) !== codeAt(word.text, index)) return false;
  }
  return !(word.endsAtEdge && isWordCharacter(text, at + length));
}
