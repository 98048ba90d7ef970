import { groupBy } from "@skillcheck/core";
import { EDGE, type WordChoice } from "./requirement.js";
import { Sightings } from "./sightings.js";
import { giveSymbols, IS_IN_WORD, SYMBOL_COUNT, SYMBOLS } from "./symbols.js";

interface Word {
  readonly text: string;
  /** The numbers of the choices that it is part of. Where it must end at an edge, a number is written as `~number`. */
  readonly choices: number[];
}

/** The start of some words. */
interface State {
  readonly length: number;
  readonly words: readonly Word[];
  /** The longest other state that its text ends with. */
  readonly shorter: number;
  /** The `choices` of all words that its text ends with. */
  readonly met: readonly number[];
  /** By the next symbol: the words that go on with it. */
  longer: Map<number, Word[]> | undefined;
}

/** A search's states as flat tables, which are quicker to read. */
interface Tables {
  /** By a state and a symbol: the next state, or 0 until it is worked out. */
  moves: Uint16Array | Uint32Array;
  /** By a state: where in `met` its list starts, or 0 if it has none. */
  readonly metAt: number[];
  /** Each state's `met`, after its length. */
  readonly met: number[];
  /** The answer for every text without a word, as most short ones are. */
  nothing: Sightings | undefined;
}

/** How far a search has come through a text. */
interface Pass {
  readonly text: string;
  at: number;
  state: number;
  hitCount: number;
}

/** The states in which no word has begun: after a letter, a digit or `_`, and after anything else. */
const [IN_WORD, AT_EDGE] = [1, 2];
const FIRST_STATES = 16;

/** Shared by all searches: a choice and an offset for each word that is met. */
const hits: number[] = [];

/**
 * Finds any number of words in one pass over a text, with one look-up for each character (Aho and Corasick's
 * automaton). Each state and move is worked out when a text first needs it.
 */
export class WordSearch {
  readonly #numbers = new Map<WordChoice, number>();
  readonly #wordsFromEdge = new Map<string, Word>();
  readonly #otherWords = new Map<string, Word>();
  #states: State[] = [];
  #tables: Tables | undefined;

  /** How many choices are looked for. */
  get size(): number {
    return this.#numbers.size;
  }

  /** Has a choice looked for from now on, and gives the number that its sightings will have. */
  add(choice: WordChoice): number {
    const known = this.#numbers.get(choice);
    if (known !== undefined) return known;
    const number = this.#numbers.size;
    this.#numbers.set(choice, number);
    giveSymbols(choice);
    for (const spelling of choice.split(" ")) {
      const startsAtEdge = spelling.startsWith(EDGE);
      const endsAtEdge = spelling.endsWith(EDGE);
      const text = spelling.slice(Number(startsAtEdge), spelling.length - Number(endsAtEdge));
      const words = startsAtEdge ? this.#wordsFromEdge : this.#otherWords;
      const entry = endsAtEdge ? ~number : number;
      if (!words.get(text)?.choices.push(entry)) words.set(text, { text, choices: [entry] });
    }
    this.#tables = undefined;
    return number;
  }

  sightingsIn(text: string): Sightings {
    const tables = (this.#tables ??= this.#start());
    const pass: Pass = { text, at: 0, state: AT_EDGE, hitCount: 0 };
    while (!advance(pass, tables)) this.#move(tables, pass.state, SYMBOLS[text.charCodeAt(pass.at)] ?? 0);
    if (pass.hitCount === 0) return (tables.nothing ??= new Sightings(hits, 0, this.size));
    return new Sightings(hits, pass.hitCount, this.size);
  }

  #start(): Tables {
    this.#states = [[], [...this.#otherWords.values()], [...this.#wordsFromEdge.values()]].map((words) => ({
      length: 0,
      words,
      shorter: IN_WORD,
      met: [],
      longer: undefined,
    }));
    return { moves: new Uint16Array(FIRST_STATES * SYMBOL_COUNT), metAt: [0, 0, 0], met: [0], nothing: undefined };
  }

  #move(tables: Tables, from: number, symbol: number): number {
    const known = tables.moves[from * SYMBOL_COUNT + symbol];
    if (known) return known;
    const state = this.#states[from] as State;
    const unbegun = IS_IN_WORD[symbol] ? IN_WORD : AT_EDGE;
    const otherwise = from === IN_WORD ? unbegun : this.#move(tables, state.shorter, symbol);
    const words = (state.longer ??= byNextSymbol(state)).get(symbol);
    const next = words ? this.#addState(tables, state.length + 1, words, otherwise) : otherwise;
    return (tables.moves[from * SYMBOL_COUNT + symbol] = next);
  }

  #addState(tables: Tables, length: number, words: readonly Word[], shorter: number): number {
    let { met } = this.#states[shorter] as State;
    for (const { text, choices } of words) if (text.length === length) met = met.concat(choices);
    const state = this.#states.push({ length, words, shorter, met, longer: undefined }) - 1;
    tables.metAt.push(met.length === 0 ? 0 : tables.met.length);
    if (met.length > 0) tables.met.push(met.length, ...met);
    if (state * SYMBOL_COUNT === tables.moves.length) {
      const moves = new (2 * state > 0x10000 ? Uint32Array : Uint16Array)(2 * tables.moves.length);
      moves.set(tables.moves);
      tables.moves = moves;
    }
    return state;
  }
}

function byNextSymbol({ words, length }: State): Map<number, Word[]> {
  const longer = words.filter(({ text }) => text.length > length);
  return groupBy(longer, ({ text }) => SYMBOLS[text.charCodeAt(length)] ?? 0);
}

/** Moves on to the end, or else to a move that is not yet known. It runs for every character of every file. */
function advance(pass: Pass, { moves, metAt, met }: Tables): boolean {
  // V8 has so many kinds of string that `text.charCodeAt` would have the method looked up for each character.
  // oxlint-disable-next-line typescript/unbound-method -- It is called on the text.
  const { charCodeAt } = String.prototype;
  const [symbols, width, found] = [SYMBOLS, SYMBOL_COUNT, hits];
  const { text } = pass;
  const { length } = text;
  let { at, state, hitCount } = pass;
  for (; at < length; at++) {
    const next = moves[state * width + (symbols[charCodeAt.call(text, at)] as number)] as number;
    if (next === 0) break;
    state = next;
    const start = metAt[state] as number;
    if (start === 0) continue;
    const goesOn = at + 1 < length && IS_IN_WORD[symbols[charCodeAt.call(text, at + 1)] as number] === 1;
    for (let index = start + (met[start] as number); index > start; index--) {
      const entry = met[index] as number;
      if (entry < 0 && goesOn) continue;
      found[hitCount++] = entry < 0 ? ~entry : entry;
      found[hitCount++] = at;
    }
  }
  pass.at = at;
  pass.state = state;
  pass.hitCount = hitCount;
  return at === length;
}
