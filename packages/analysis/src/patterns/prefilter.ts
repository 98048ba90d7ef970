import type { Passage } from "@skillcheck/core";
import { PRECOMPUTED_WORDS } from "./precomputed-words.js";
import { requiredWordsOf, type WordChoice } from "./required-words.js";
import { WordSearch } from "./word-search.js";

/** A table that is given a text of this length is one that reads whole files. */
const WHOLE_FILE = 4000;
/** One pass over a file serves all such tables. Those for sentences stay out: their words are common, and would slow it. */
const SEARCH_OF_FILES = new WordSearch();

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

/** Tells which of some patterns may match in a text, and where, by the words that they require. */
export class Prefilter<Item extends { readonly pattern: RegExp }> {
  readonly #items: readonly Item[];
  readonly #choices: readonly (readonly WordChoice[])[];
  #search: WordSearch | undefined;
  /** For each item, the numbers that its choices have in the search. */
  #numbers: readonly (readonly number[])[] = [];

  constructor(items: readonly Item[]) {
    this.#items = items;
    this.#choices = items.map(({ pattern }) => PRECOMPUTED_WORDS[String(pattern)] ?? requiredWordsOf(pattern));
  }

  candidatesIn(subject: Passage | string): readonly Item[] {
    if (!isOn) return this.#items;
    const sightings = this.#searchFor(subject).sightingsIn(subject);
    return this.#items.filter((_, index) => this.#numbers[index]?.every((number) => sightings.has(number)));
  }

  mayMatchBetween(passage: Passage, from: number, to: number): boolean {
    if (!isOn) return true;
    const sightings = this.#searchFor(passage).sightingsIn(passage);
    return this.#numbers.some((numbers) => numbers.every((each) => lastBefore(sightings.get(each) ?? [], to) >= from));
  }

  offsetsIn(passage: Passage): number[] {
    if (!isOn || this.#choices.some((choices) => choices.length === 0)) {
      return Array.from(passage.text.matchAll(/\S{1,40}/g), ({ index }) => index);
    }
    const sightings = this.#searchFor(passage).sightingsIn(passage);
    // A match meets each of its pattern's choices, so the one that is met least often is enough.
    const rarest = this.#numbers.map((numbers) =>
      numbers.map((number) => sightings.get(number) ?? []).reduce((a, b) => (b.length < a.length ? b : a)),
    );
    const offsets = new Set<number>();
    for (const list of rarest) for (const offset of list) offsets.add(offset);
    return [...offsets].sort((a, b) => a - b);
  }

  #searchFor(subject: Passage | string): WordSearch {
    const isFile = typeof subject !== "string" && subject.text.length >= WHOLE_FILE;
    const search = isFile ? SEARCH_OF_FILES : (this.#search ?? new WordSearch());
    if (search !== this.#search)
      this.#numbers = this.#choices.map((choices) => choices.map((each) => search.add(each)));
    return (this.#search = search);
  }
}

/** Of offsets in descending order, the greatest that is below a limit, or -1. */
function lastBefore(offsets: readonly number[], limit: number): number {
  let low = 0;
  for (let high = offsets.length; low < high;) {
    const middle = (low + high) >> 1;
    if ((offsets[middle] ?? 0) < limit) high = middle;
    else low = middle + 1;
  }
  return offsets[low] ?? -1;
}
