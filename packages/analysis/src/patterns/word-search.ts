import { cachedView, type Passage } from "@skillcheck/core";
import { EDGE, type WordChoice } from "./required-words.js";

// One pass over a text finds the words of every table that is in use. A word is filed under a hash of its first four
// characters, or of all of a shorter one, and the pass compares text only where such a hash is met.

interface Word {
  readonly text: string;
  readonly startsAtEdge: boolean;
  readonly endsAtEdge: boolean;
  readonly choices: WordChoice[];
}

/** For each choice that a text meets, the offsets of its words, in descending order. */
export type Sightings = ReadonlyMap<WordChoice, readonly number[]>;

const KEY_LENGTH = 4;
const choicesByWords = new Map<string, WordChoice>();
const wordsBySpelling = new Map<string, Word>();
const wordsByHash = new Map<number, Word[]>();
const isFiled = new Uint8Array(1 << 16);

/** A key holds four characters at a byte each, without their case. This puts a character in front of one. */
const prefixed = (key: number, code: number): number => (key << 8) | ((code | 32) & 255);
const hashOf = (key: number): number => Math.imul(key, 0x9e3779b1) >>> 16;

/** Has a choice looked for from now on. Sightings are filed under what this returns, which equal choices share. */
export function lookFor(choice: WordChoice): WordChoice {
  const words = choice.join(" ");
  const known = choicesByWords.get(words);
  if (known) return known;
  choicesByWords.set(words, choice);
  for (const spelling of choice) (wordsBySpelling.get(spelling) ?? fileWord(spelling)).choices.push(choice);
  return choice;
}

function fileWord(spelling: string): Word {
  const text = spelling.replaceAll(EDGE, "");
  const word = { text, startsAtEdge: spelling.startsWith(EDGE), endsAtEdge: spelling.endsWith(EDGE), choices: [] };
  let key = 0;
  for (let at = Math.min(text.length, KEY_LENGTH) - 1; at >= 0; at--) key = prefixed(key, text.charCodeAt(at));
  const hash = hashOf(key);
  isFiled[hash] = 1;
  append(wordsByHash, hash, word);
  wordsBySpelling.set(spelling, word);
  return word;
}

function append<Key, Value>(lists: Map<Key, Value[]>, key: Key, value: Value): void {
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

function note(found: Map<WordChoice, number[]>, hash: number, text: string, at: number): void {
  for (const word of wordsByHash.get(hash) ?? []) {
    if (standsAt(word, text, at)) for (const choice of word.choices) append(found, choice, at);
  }
}

/** Goes backwards, since each offset's key then follows from the last in one step. */
function search(text: string): Sightings {
  const found = new Map<WordChoice, number[]>();
  let key = 0;
  for (let at = text.length - 1; at >= 0; at--) {
    key = prefixed(key, text.charCodeAt(at));
    if (isFiled[hashOf(key)] === 1) note(found, hashOf(key), text, at);
    if (isFiled[hashOf(key & 0xffffff)] === 1) note(found, hashOf(key & 0xffffff), text, at);
    if (isFiled[hashOf(key & 0xffff)] === 1) note(found, hashOf(key & 0xffff), text, at);
    if (isFiled[hashOf(key & 0xff)] === 1) note(found, hashOf(key & 0xff), text, at);
  }
  return found;
}

interface LastSearch {
  text?: string;
  /** How many choices were looked for. A table that is used for the first time adds its own. */
  choices?: number;
  found?: Sightings;
}

const LONG_TEXT = 1000;
const lastOfShortTexts: LastSearch = {};
const lastOf = cachedView((_passage: Passage): LastSearch => ({}));

/** A long passage keeps its sightings. Of other texts only the last does, as several tables in a row ask about one. */
export function sightingsIn(subject: Passage | string): Sightings {
  const text = typeof subject === "string" ? subject : subject.text;
  const last = typeof subject === "string" || text.length < LONG_TEXT ? lastOfShortTexts : lastOf(subject);
  if (!last.found || last.text !== text || last.choices !== choicesByWords.size) {
    last.text = text;
    last.choices = choicesByWords.size;
    last.found = search(text);
  }
  return last.found;
}
