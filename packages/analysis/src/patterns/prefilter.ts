import { cachedView, type Passage } from "@skillcheck/core";
import { lastAtOrBefore } from "../commands/stitch.js";
import { PRECOMPUTED_WORDS } from "./precomputed-words.js";
import { factsOf, type PatternFacts } from "./required-words.js";
import { WordSearch, type Sightings } from "./word-search.js";

/** One pass over a file serves all tables that read files. Those for sentences stay out: their words are common. */
const SEARCH_OF_FILES = new WordSearch();
/** A table joins that pass once it has read this many characters of files, since each that joins makes it start afresh. */
const JOINS_AFTER = 50_000;
/** In a shorter text, a pattern is not worth holding to the lines with its words. */
const LONG_TEXT = 1000;

const lastSearchOf = cachedView((_file: Passage): { size?: number; found?: Sightings } => ({}));

function sightingsInFile(file: Passage): Sightings {
  const last = lastSearchOf(file);
  if (last.found && last.size === SEARCH_OF_FILES.size) return last.found;
  last.size = SEARCH_OF_FILES.size;
  return (last.found = SEARCH_OF_FILES.sightingsIn(file.text));
}

let isOn = true;

/** For the tests that show that the prefilter changes no result. */
export function withoutPrefilter<Result>(run: () => Result): Result {
  isOn = false;
  try {
    return run();
  } finally {
    isOn = true;
  }
}

export interface Candidate<Item> {
  readonly item: Item;
  /** If given, every match lies within the line of one of these ascending offsets. */
  readonly lines: readonly number[] | undefined;
}

/** For each item, the numbers that its choices have in a search. */
type Numbers = readonly (readonly number[])[];

interface Searched {
  readonly text: string;
  readonly numbers: Numbers;
  readonly sightings: Sightings;
}

const NONE: readonly number[] = [];

/** Tells which of some patterns may match in a text, and where, by the words that they require. */
export class Prefilter<Item extends { readonly pattern: RegExp }> {
  readonly #items: readonly Item[];
  readonly #facts: readonly PatternFacts[];
  readonly #ownSearch = new WordSearch();
  readonly #numbers: Numbers;
  #numbersForFiles: Numbers | undefined;
  #readOfFiles = 0;
  #last: Searched | undefined;
  #lastFile: Searched | undefined;

  constructor(items: readonly Item[]) {
    this.#items = items;
    this.#facts = items.map(({ pattern }) => PRECOMPUTED_WORDS[String(pattern)] ?? factsOf(pattern));
    this.#numbers = this.#addTo(this.#ownSearch);
  }

  candidatesIn(subject: Passage | string): Candidate<Item>[] {
    if (!isOn) return this.#items.map((item) => ({ item, lines: undefined }));
    const { text, numbers, sightings } = this.#search(subject);
    const candidates: Candidate<Item>[] = [];
    for (let index = 0; index < numbers.length; index++) {
      const offsets = rarestOf(numbers[index] ?? NONE, sightings);
      if (!offsets) continue;
      const lines = text.length >= LONG_TEXT && this.#facts[index]?.isInLine ? offsets : undefined;
      candidates.push({ item: this.#items[index] as Item, lines });
    }
    return candidates;
  }

  /** As `candidatesIn` for a part of a file, by what was seen in the whole. That spares searching the part again. */
  candidatesInPart({ at }: Passage, file: Passage): Candidate<Item>[] {
    if (!isOn) return this.candidatesIn("");
    const { numbers, sightings } = this.#search(file);
    const [from, to] = [at.start - file.at.start, at.end - file.at.start];
    const candidates: Candidate<Item>[] = [];
    for (let index = 0; index < numbers.length; index++) {
      if (areMetBetween(numbers[index] ?? NONE, sightings, from, to))
        candidates.push({ item: this.#items[index] as Item, lines: undefined });
    }
    return candidates;
  }

  mayMatchBetween(passage: Passage, from: number, to: number): boolean {
    if (!isOn) return true;
    const { numbers, sightings } = this.#search(passage);
    for (const choices of numbers) if (areMetBetween(choices, sightings, from, to)) return true;
    return false;
  }

  offsetsIn(passage: Passage): number[] {
    if (!isOn || this.#facts.some(({ choices }) => choices.length === 0)) {
      return Array.from(passage.text.matchAll(/\S{1,40}/g), ({ index }) => index);
    }
    const { numbers, sightings } = this.#search(passage);
    const offsets: number[] = [];
    for (const choices of numbers) for (const offset of rarestOf(choices, sightings) ?? NONE) offsets.push(offset);
    if (offsets.length < 2) return offsets;
    return offsets.sort((a, b) => a - b).filter((offset, index) => index === 0 || offset !== offsets[index - 1]);
  }

  #search(subject: Passage | string): Searched {
    const text = typeof subject === "string" ? subject : subject.text;
    if (this.#lastFile?.text === text) return this.#lastFile;
    const isFile = typeof subject !== "string" && subject.at.start === 0 && subject.at.end === text.length;
    if (isFile && this.#readOfFiles > JOINS_AFTER) {
      this.#numbersForFiles ??= this.#addTo(SEARCH_OF_FILES);
      return (this.#lastFile = { text, numbers: this.#numbersForFiles, sightings: sightingsInFile(subject) });
    }
    if (this.#last?.text === text) return this.#last;
    const searched = { text, numbers: this.#numbers, sightings: this.#ownSearch.sightingsIn(text) };
    if (!isFile) return (this.#last = searched);
    this.#readOfFiles += text.length;
    return (this.#lastFile = searched);
  }

  #addTo(search: WordSearch): Numbers {
    return this.#facts.map(({ choices, forFiles }) =>
      (search === SEARCH_OF_FILES ? choices.slice(0, forFiles) : choices).map((choice) => search.add(choice)),
    );
  }
}

/** Nothing unless all of a pattern's choices are met. A match meets each, so the offsets of the rarest are enough. */
function rarestOf(numbers: readonly number[], sightings: Sightings): readonly number[] | undefined {
  let rarest = NONE;
  for (const number of numbers) {
    const offsets = sightings[number];
    if (!offsets) return undefined;
    if (rarest === NONE || offsets.length < rarest.length) rarest = offsets;
  }
  return rarest;
}

function areMetBetween(numbers: readonly number[], sightings: Sightings, from: number, to: number): boolean {
  for (const number of numbers) {
    const offsets = sightings[number];
    const last = offsets?.[lastAtOrBefore(offsets, to - 1)];
    if (last === undefined || last < from || last >= to) return false;
  }
  return true;
}
