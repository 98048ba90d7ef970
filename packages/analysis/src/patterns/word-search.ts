import { EDGE, type WordChoice } from "./required-words.js";

interface Word {
  readonly length: number;
  readonly endsAtEdge: boolean;
  /** The number of the choice that it is part of. */
  readonly choice: number;
}

/** By a choice's number: the ascending offsets at which its words start. A choice that is not met has no entry. */
export type Sightings = readonly (readonly number[] | undefined)[];

/** The states in which no word has begun: after a letter, a digit or `_`, and after anything else. */
const [IN_WORD, AT_EDGE] = [1, 2];
const SYMBOLS = 128;
const NO_WORDS: readonly Word[] = [];

/** V8 has so many kinds of string that `text.charCodeAt` would have the method looked up for each character. */
const codeAt = (text: string, at: number): number => String.prototype.charCodeAt.call(text, at);

const LOWER_CASE = new Uint8Array(SYMBOLS).map((_, code) => (code >= 65 && code <= 90 ? code | 32 : code));

/** Characters beyond ASCII share the codes of control characters, so such a word may be sighted where it is not. */
const symbolOf = (code: number): number => (code < SYMBOLS ? (LOWER_CASE[code] ?? 0) : 16 | (code & 15));

const isWordSymbol = (symbol: number): boolean =>
  (symbol >= 97 && symbol <= 122) || (symbol >= 48 && symbol <= 57) || symbol === 95;

/**
 * Finds any number of words in one pass over a text, with one look-up for each character (Aho and Corasick's
 * automaton). A state is the start of some word. Each move is worked out when a text first needs it.
 */
export class WordSearch {
  readonly #numbers = new Map<string, number>();
  /** The words as a tree: by a state and a symbol, the state that is one character longer. */
  readonly #longer = new Map<number, number>();
  readonly #ownWords = new Map<number, Word[]>();
  /** By a state and a symbol: the next state, negative if a word ends there, or 0 until it is worked out. */
  #moves: Int32Array | undefined;
  /** By a state: the longest other state that its text ends with, and all words that its text ends with. */
  #shorter = new Int32Array();
  readonly #words: (readonly Word[])[] = [];
  readonly #noSightings: (number[] | undefined)[] = [];

  /** How many choices are looked for. */
  get size(): number {
    return this.#numbers.size;
  }

  /** Has a choice looked for from now on, and gives the number that its sightings will have. */
  add(choice: WordChoice): number {
    const key = choice.join(" ");
    const known = this.#numbers.get(key);
    if (known !== undefined) return known;
    const number = this.#numbers.size;
    this.#numbers.set(key, number);
    this.#noSightings.push(undefined);
    for (const spelling of choice) this.#addWord(spelling, number);
    this.#moves = undefined;
    return number;
  }

  sightingsIn(text: string): Sightings {
    const moves = this.#moves ?? this.#start();
    const found = this.#noSightings.slice();
    const cursor = { at: 0, state: AT_EDGE };
    for (skipAhead(cursor, text, moves); cursor.at < text.length; skipAhead(cursor, text, moves)) {
      const state = Math.abs(this.#move(moves, cursor.state, symbolOf(codeAt(text, cursor.at))));
      const end = ++cursor.at;
      cursor.state = state;
      const goesOn = end < text.length && isWordSymbol(symbolOf(codeAt(text, end)));
      for (const word of this.#words[state] ?? NO_WORDS) {
        if (!(goesOn && word.endsAtEdge)) insert((found[word.choice] ??= []), end - word.length);
      }
    }
    return found;
  }

  #addWord(spelling: string, choice: number): void {
    const text = spelling.replaceAll(EDGE, "");
    let state = spelling.startsWith(EDGE) ? AT_EDGE : IN_WORD;
    for (let at = 0; at < text.length; at++) {
      const key = state * SYMBOLS + symbolOf(text.charCodeAt(at));
      state = this.#longer.get(key) ?? AT_EDGE + 1 + this.#longer.size;
      this.#longer.set(key, state);
    }
    const word = { length: text.length, endsAtEdge: spelling.endsWith(EDGE), choice };
    if (!this.#ownWords.get(state)?.push(word)) this.#ownWords.set(state, [word]);
  }

  #start(): Int32Array {
    const states = AT_EDGE + 1 + this.#longer.size;
    this.#shorter = new Int32Array(states).fill(IN_WORD);
    while (this.#words.length < states) this.#words.push(NO_WORDS);
    return (this.#moves = new Int32Array(states * SYMBOLS));
  }

  #move(moves: Int32Array, state: number, symbol: number): number {
    const key = state * SYMBOLS + symbol;
    const known = moves[key];
    if (known) return known;
    const unbegun = isWordSymbol(symbol) ? IN_WORD : AT_EDGE;
    const otherwise = state === IN_WORD ? unbegun : this.#move(moves, this.#shorter[state] ?? IN_WORD, symbol);
    const next = this.#longer.get(key);
    if (next === undefined) return (moves[key] = otherwise);
    const shorter = (this.#shorter[next] = Math.abs(otherwise));
    const inherited = this.#words[shorter] ?? NO_WORDS;
    const words = (this.#words[next] = this.#ownWords.get(next)?.concat(inherited) ?? inherited);
    return (moves[key] = words.length > 0 ? -next : next);
  }
}

/** Words are found as they end, so a short one may come before the long one that holds it. */
function insert(ascending: number[], offset: number): void {
  let index = ascending.length;
  for (; index > 0 && (ascending[index - 1] ?? 0) > offset; index--) ascending[index] = ascending[index - 1] ?? 0;
  ascending[index] = offset;
}

/** Moves on until a word ends or a move is not yet known. It runs for every character of every file, so it does no more. */
function skipAhead(cursor: { at: number; state: number }, text: string, moves: Int32Array): void {
  const lower = LOWER_CASE;
  let { at, state } = cursor;
  for (const { length } = text; at < length; at++) {
    const code = codeAt(text, at);
    const beyondAscii = 16 | (code & 15);
    const next = moves[(state << 7) | (code < 128 ? (lower[code] ?? 0) : beyondAscii)] ?? 0;
    if (next <= 0) break;
    state = next;
  }
  cursor.at = at;
  cursor.state = state;
}
