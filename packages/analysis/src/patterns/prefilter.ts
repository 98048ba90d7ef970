import { cachedView, type Passage } from "@skillcheck/core";
import { PRECOMPUTED_WORDS } from "./precomputed-words.js";
import { factsOf } from "./required-words.js";
import type { Requirement } from "./requirement.js";
import type { Condition, Sightings } from "./sightings.js";
import { WordSearch } from "./word-search.js";

/** One pass over a file serves all tables. Building it pays only once a table has read this many characters of files. */
const SEARCH_OF_FILES = new WordSearch();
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

interface Patterned {
  readonly pattern: RegExp;
}

export interface Candidate<Item> {
  readonly item: Item;
  /** If given, every match lies within the line of one of these ascending offsets. */
  readonly lines: readonly number[] | undefined;
}

/** An item, with the words that it requires as one search numbers them. */
interface Sought<Item> extends Candidate<Item> {
  readonly words: Condition;
  readonly isInLine: boolean;
}

interface Searched<Item> {
  readonly text: string;
  readonly sightings: Sightings;
  /** The items whose words the text holds. */
  readonly present: readonly Sought<Item>[];
}

/** For a pattern without literal text, which may match anywhere. */
const NO_WORDS: Condition = { needsAll: true, parts: [] };

/** Tells which of some patterns may match in a text, and where, by the words that they require. */
export class Prefilter<Item extends Patterned> {
  readonly #items: readonly Item[];
  readonly #others: () => readonly Prefilter<Patterned>[];
  readonly #ownSearch = new WordSearch();
  #soughtOnceUsed: readonly Sought<Item>[] | undefined;
  #soughtInFiles: readonly Sought<Item>[] | undefined;
  #readOfFiles = 0;
  #last: Searched<Item> | undefined;
  #lastFile: Searched<Item> | undefined;

  /** `others` join the pass over files along with this one, since each change to that pass has every file read again. */
  constructor(items: readonly Item[], others: () => readonly Prefilter<Patterned>[]) {
    this.#items = items;
    this.#others = others;
  }

  candidatesIn(subject: Passage | string): readonly Candidate<Item>[] {
    if (!isOn) return this.#sought;
    const { text, sightings, present } = this.#search(subject);
    if (text.length < LONG_TEXT || present.length === 0) return present;
    return present.map((each) => (each.isInLine ? { item: each.item, lines: offsetsOf([each], sightings) } : each));
  }

  /** As `candidatesIn` for a part of a file, by what was seen in the whole. That spares searching the part again. */
  candidatesInPart({ at }: Passage, file: Passage): readonly Candidate<Item>[] {
    if (!isOn) return this.#sought;
    const { sightings, present } = this.#search(file);
    return present.filter(({ words }) =>
      sightings.isMetBetween(words, at.start - file.at.start, at.end - file.at.start),
    );
  }

  mayMatchBetween(passage: Passage, from: number, to: number): boolean {
    if (!isOn) return true;
    const { sightings, present } = this.#search(passage);
    for (const { words } of present) if (sightings.isMetBetween(words, from, to)) return true;
    return false;
  }

  offsetsIn(passage: Passage): number[] {
    const { sightings, present } = this.#search(passage);
    if (isOn && !present.some(({ words }) => words === NO_WORDS)) return offsetsOf(present, sightings);
    return Array.from(passage.text.matchAll(/\S{1,40}/g), ({ index }) => index);
  }

  #search(subject: Passage | string): Searched<Item> {
    const text = typeof subject === "string" ? subject : subject.text;
    if (this.#lastFile?.text === text) return this.#lastFile;
    const isFile = typeof subject !== "string" && isWholeFile(subject);
    if (isFile && !this.#soughtInFiles && (this.#readOfFiles += text.length) > JOINS_AFTER)
      for (const prefilter of [this, ...this.#others()]) prefilter.#soughtInFiles ??= prefilter.#addTo(SEARCH_OF_FILES);
    if (isFile && this.#soughtInFiles)
      return (this.#lastFile = searched(text, this.#soughtInFiles, sightingsInFile(subject)));
    if (this.#last?.text === text) return this.#last;
    const found = searched(text, this.#sought, this.#ownSearch.sightingsIn(text));
    return isFile ? (this.#lastFile = found) : (this.#last = found);
  }

  /** Worked out at first use, so that a run pays only for the tables that it needs. */
  get #sought(): readonly Sought<Item>[] {
    return (this.#soughtOnceUsed ??= this.#addTo(this.#ownSearch));
  }

  #addTo(search: WordSearch): Sought<Item>[] {
    return this.#items.map((item) => {
      const { words, isInLine } = PRECOMPUTED_WORDS[String(item.pattern)] ?? factsOf(item.pattern);
      return { item, lines: undefined, words: words === undefined ? NO_WORDS : numbered(words, search), isInLine };
    });
  }
}

const isWholeFile = ({ at, text }: Passage): boolean => at.file !== "" && at.start === 0 && at.end === text.length;

function numbered(words: Requirement, search: WordSearch): Condition {
  if (typeof words === "string") return search.add(words);
  const parts = "all" in words ? words.all : words.any;
  return { needsAll: "all" in words, parts: parts.map((part) => numbered(part, search)) };
}

function searched<Item>(text: string, sought: readonly Sought<Item>[], sightings: Sightings): Searched<Item> {
  const present: Sought<Item>[] = [];
  for (const each of sought) if (sightings.isMet(each.words)) present.push(each);
  return { text, sightings, present };
}

/** In ascending order, and each once. */
function offsetsOf(sought: readonly Sought<unknown>[], sightings: Sightings): number[] {
  const offsets: number[] = [];
  for (const { words } of sought) sightings.addOffsets(words, offsets);
  if (offsets.length < 2) return offsets;
  return offsets.sort((a, b) => a - b).filter((offset, index) => index === 0 || offset !== offsets[index - 1]);
}
