import type { Passage, Place } from "../text/passage.js";

/** From each of these, a parser may search the rest of the paragraph for a partner, or for the end of an address. */
const MARKS = /[*_~[\]<`@]|www\.|:\/\//gi;
const IN_A_NAME = /(?<=[a-z\d])_(?=[a-z\d])/gi;
const ENDLESS_WORD = /(?<!\S)\S{200}/;
/** Up to this many marks, a paragraph is parsed in linear time. */
const FREE_MARKS = 200;
/**
 * How many characters a parser may have to search for all further marks. This many take remark seconds, and the native
 * parser far less.
 */
const SEARCH_BUDGET = 400_000_000;

const FENCE = /^ {0,8}(`{3,}(?=[^`]*$)|~{3,})/;
const BLOCK_START = /^[ \t>]*(?:$|(?:[-+*]|#{1,6}|1[.)])[ \t])/;
/** Only the number 1 can interrupt a paragraph. Any other goes on with a list. */
const NUMBERED = /^[ \t>]*\d{1,9}[.)][ \t]/;
const TABLE_RULE = /^(?=[^|]*\|)(?=[^-]*-)[-|: \t>]+$/;

/** The lines of a text that are outside fenced code, each with its offset. A fence's own lines are given as empty. */
export function* linesOutsideFences(text: string): Generator<readonly [line: string, start: number]> {
  let openFence: string | undefined;
  let start = 0;
  for (const line of text.split("\n")) {
    const fence = FENCE.exec(line)?.[1];
    if (openFence === undefined) {
      openFence = fence;
      yield [fence === undefined ? line : "", start];
    } else if (fence?.startsWith(openFence)) {
      openFence = undefined;
    }
    start += line.length + 1;
  }
}

/**
 * A line's marks, weighted by their measured cost: `snake_case` is cheap, and `www.` inside a very long word is
 * expensive.
 */
function marksIn(line: string): number {
  const count = (pattern: RegExp): number => line.match(pattern)?.length ?? 0;
  return count(MARKS) + (ENDLESS_WORD.test(line) ? 20 * count(/www\./gi) : -0.9 * count(IN_A_NAME));
}

const searchCost = (marks: number, length: number): number => Math.max(0, marks - FREE_MARKS) * length;

/** A quick first test: whether the budget could be exceeded if every paragraph held only the most expensive marks. */
function mayBeTooDense(text: string): boolean {
  const worstCase = text.split("\n\n").reduce((sum, { length }) => sum + searchCost(6 * length, length), 0);
  return worstCase > SEARCH_BUDGET;
}

/** Finds the line at which paragraphs hold so many marks, such as `_`, `*` or `[`, that parsing would take minutes. */
export function findExtremeDensity(source: Passage): Place | undefined {
  if (!mayBeTooDense(source.text)) return undefined;
  let spent = 0;
  let paragraph = { marks: 0, length: 0 };
  let isInTable = false;
  let isInList = false;
  for (const [line, start] of linesOutsideFences(source.text)) {
    const isItem: boolean = NUMBERED.test(line) && (isInList || paragraph.length <= 1);
    const startsBlock: boolean = isItem || BLOCK_START.test(line);
    if (startsBlock) isInList = NUMBERED.test(line) || (isInList && /^[ \t]/.test(line));
    isInTable = !startsBlock && (isInTable || TABLE_RULE.test(line));
    if (startsBlock || isInTable) {
      spent += searchCost(paragraph.marks, paragraph.length);
      paragraph = { marks: 0, length: 0 };
    }
    paragraph.marks += marksIn(line);
    paragraph.length += line.length + 1;
    if (spent + searchCost(paragraph.marks, paragraph.length) > SEARCH_BUDGET)
      return source.slice(start, start + line.length).at;
  }
  return undefined;
}
