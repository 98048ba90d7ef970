import { Match, type Passage } from "@skillcheck/core";
import { lastAtOrBefore } from "../commands/stitch.js";
import { Prefilter, type Candidate } from "./prefilter.js";

/** One alternative of a table. It may carry data of its own beside these. */
export interface PatternEntry {
  readonly pattern: RegExp;
  /** Text in which the pattern finds a match. A test holds every table to its examples. */
  readonly example: string | readonly string[];
}

export interface PatternMatch<Entry = PatternEntry, Name extends string = string> extends Match {
  /** The name of the alternative that matched. */
  readonly name: Name;
  readonly entry: Entry;
}

interface Alternative<Entry, Name> {
  readonly name: Name;
  readonly entry: Entry;
  readonly pattern: RegExp;
  /** The pattern, able to start at an offset. It is made at first use, which for most never comes. */
  search: RegExp | undefined;
}

const COMPILED_ONCE_FROM = 1000;

/** Every table that has been defined. */
export const ALL_TABLES: PatternTable[] = [];

/**
 * Named patterns that are searched as if they were the alternatives of one: the leftmost match wins, then the earlier
 * entry, and matches do not overlap. A pattern is compiled and run only on a text that holds the words that it requires.
 */
export class PatternTable<Entry extends PatternEntry = PatternEntry, Name extends string = string> {
  readonly entries: readonly (readonly [Name, Entry])[];
  readonly #prefilter: Prefilter<Alternative<Entry, Name>>;

  constructor(entries: readonly (readonly [Name, Entry])[]) {
    this.entries = entries;
    this.#prefilter = new Prefilter(
      entries.map(([name, entry]) => ({ name, entry, pattern: entry.pattern, search: undefined })),
      () => ALL_TABLES.map((table) => table.#prefilter),
    );
  }

  /** All alternatives as one, to put into a `pattern` template. Groups lose their names, which two may share. */
  get source(): string {
    return this.entries.map(([, { pattern }]) => pattern.source.replace(/(?<!\\)\(\?<\w+>/g, "(")).join("|");
  }

  test(text: string): boolean {
    return this.#prefilter.candidatesIn(text).some((candidate) => nextMatch(candidate, text, 0) !== null);
  }

  /** Where the passage is a part of a file with only its blanks changed, giving the file makes a search cheaper. */
  find(passage: Passage, file?: Passage): PatternMatch<Entry, Name> | undefined {
    return matchesIn(passage, this.#candidatesIn(passage, file), 1)[0];
  }

  findAll(passage: Passage, file?: Passage): PatternMatch<Entry, Name>[] {
    return matchesIn(passage, this.#candidatesIn(passage, file), Infinity);
  }

  /** The matches of each alternative that has any, in the table's order. Those of different alternatives may overlap. */
  *findEach(passage: Passage, file?: Passage): Generator<PatternMatch<Entry, Name>[]> {
    for (const candidate of this.#candidatesIn(passage, file)) {
      const matches = matchesIn(passage, [candidate], Infinity);
      if (matches.length > 0) yield matches;
    }
  }

  /** The prefilter alone. Where it is false, nothing matches in the passage, or between the two offsets of its text. */
  mayMatch(passage: Passage, from = 0, to: number = passage.text.length): boolean {
    return this.#prefilter.mayMatchBetween(passage, from, to);
  }

  /**
   * The prefilter alone: ascending offsets in the passage's text, of which every match holds one, however its words are
   * wrapped or padded. An alternative without literal text could be anywhere, and gives the start of every word.
   */
  offsetsIn(passage: Passage): number[] {
    return this.#prefilter.offsetsIn(passage);
  }

  #candidatesIn(passage: Passage, file: Passage = passage): readonly Candidate<Alternative<Entry, Name>>[] {
    return file === passage ? this.#prefilter.candidatesIn(passage) : this.#prefilter.candidatesInPart(passage, file);
  }
}

function matchesIn<Entry extends PatternEntry, Name extends string>(
  passage: Passage,
  alternatives: readonly Candidate<Alternative<Entry, Name>>[],
  most: number,
): PatternMatch<Entry, Name>[] {
  if (alternatives.length === 0) return [];
  const { text } = passage;
  const searches = alternatives.map((each) => ({ each, next: nextMatch(each, text, 0) }));
  const matches: PatternMatch<Entry, Name>[] = [];
  for (let from = 0; matches.length < most;) {
    let first: (typeof searches)[number] | undefined;
    for (const search of searches) {
      if (search.next && search.next.index < from) search.next = nextMatch(search.each, text, from);
      if (search.next && search.next.index < (first?.next?.index ?? Infinity)) first = search;
    }
    if (!first?.next) break;
    const { name, entry } = first.each.item;
    matches.push(Object.assign(new Match(passage, first.next, entry.pattern), { name, entry }));
    const { index, 0: matched } = first.next;
    from = index + (matched.length || ((text.codePointAt(index) ?? 0) > 0xffff ? 2 : 1));
  }
  return matches;
}

/** The first match from an offset on. Where it can, it tries only the lines that hold the pattern's words. */
function nextMatch(
  { item, lines }: Candidate<Alternative<unknown, string>>,
  text: string,
  from: number,
): RegExpExecArray | null {
  const search = (item.search ??= searchFor(item.pattern, text));
  if (!lines) return execFrom(search, text, from);
  let end = from;
  for (let index = lastAtOrBefore(lines, from); index < lines.length; index++) {
    const offset = lines[index] ?? 0;
    if (offset < end) continue;
    const start = end + text.slice(end, offset).lastIndexOf("\n") + 1;
    // A line that has had a match is searched on as it is: finding its end for each match would be quadratic.
    if (from > 0 && start === from) return execFrom(search, text, from);
    end = text.indexOf("\n", offset) + 1 || text.length;
    const found = execFrom(search, text.slice(0, end), start);
    if (found) return execFrom(search, text, found.index);
  }
  return null;
}

/**
 * V8 compiles a pattern twice, first to bytecode, unless the first text that it meets is long. So it is given a long
 * one, made from the real text, since it also compiles anew for text beyond Latin-1.
 */
function searchFor(pattern: RegExp, text: string): RegExp {
  const search = new RegExp(pattern, `${pattern.flags.replace(/[gy]/g, "")}g`);
  const long = text.padEnd(COMPILED_ONCE_FROM);
  execFrom(search, long, long.length);
  return search;
}

function execFrom(search: RegExp, text: string, from: number): RegExpExecArray | null {
  search.lastIndex = from;
  return search.exec(text);
}

/** A table of named alternatives. Define it once, as its module loads. Give `Entry` where its own data has literal types. */
export function definePatterns<Entry extends PatternEntry, Name extends string = string>(
  entries: Readonly<Record<Name, Entry>>,
): PatternTable<Entry, Name> {
  const table = new PatternTable(Object.entries(entries) as [Name, Entry][]);
  ALL_TABLES.push(table);
  return table;
}
