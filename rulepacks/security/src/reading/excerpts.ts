import { rewrite, type PatternTable } from "@skillcheck/analysis";
import type { Passage, Place } from "@skillcheck/core";

/** Whether the line that ends at an offset goes on in the next. */
type GoesOn = (text: string, lineEnd: number) => boolean;

const NEW_BLOCK = /[ \t]{0,40}(?:\n|[-*+] |\d{1,3}[.)] |\||```|~~~|#{2,6} |$)/y;
/** A backslash, an open bracket, a comma or an operator, or the start of a block in YAML. */
const LEFT_OPEN = /(?<=[\\(,[+]|&&| `|: >-?|: \|-?|[(,=:] ?\{)/y;
/** A pipe at the end of a line or the start of the next. A table's rows have both. */
const PIPE_GOES_ON = /(?<=\|)\n[ \t]{0,40}[^|\s]|(?<!\|)\n[ \t]{0,40}\| ?(?:sudo|\w{0,2}sh|base64|curl|iex)\b/y;

function matchesAt(pattern: RegExp, text: string, offset: number): boolean {
  pattern.lastIndex = offset;
  return pattern.test(text);
}

const paragraphGoesOn: GoesOn = (text, end) => text[end - 1] !== "\n" && !matchesAt(NEW_BLOCK, text, end + 1);
const statementGoesOn: GoesOn = (text, end) => matchesAt(LEFT_OPEN, text, end) || matchesAt(PIPE_GOES_ON, text, end);

function excerptsAt(offsets: readonly number[], passage: Passage, goesOn: GoesOn, table?: PatternTable): Passage[] {
  const { text } = passage;
  const excerpts: Passage[] = [];
  let end = 0;
  for (const offset of offsets) {
    if (offset < end) continue;
    let before = text.lastIndexOf("\n", offset);
    while (before > 0 && goesOn(text, before)) before = text.lastIndexOf("\n", before - 1);
    end = text.indexOf("\n", offset);
    while (end >= 0 && goesOn(text, end)) end = text.indexOf("\n", end + 1);
    if (end < 0) end = text.length;
    if (table?.mayMatch(passage, before + 1, end) ?? true) excerpts.push(passage.slice(before + 1, end).trim());
  }
  return excerpts;
}

/** The paragraphs and list items in which a table may match, each on one line. */
export function paragraphsFor(table: PatternTable, passage: Passage): Passage[] {
  return excerptsAt(table.offsetsIn(passage), passage, paragraphGoesOn, table).map(squeezed);
}

/** The lines of code or data in which a table may match, each joined with its continuation lines. */
export function statementsFor(table: PatternTable, passage: Passage): Passage[] {
  return excerptsAt(table.offsetsIn(passage), passage, statementGoesOn, table).map(squeezed);
}

/** The lines that hold some ascending offsets, with their continuation lines, as they are written. */
export function statementsAt(offsets: readonly number[], passage: Passage): Passage[] {
  return excerptsAt(offsets, passage, statementGoesOn);
}

const SLACK = / [>|](?<=:..)-?\n[ \t]*|(?:[ \t\n]|\\\n|`\n(?<= `\n)){2,}|\\\n|[\n\t]/g;

/** On one line, with each run of blanks as one, so that neither wrapping nor padding keeps a pattern from matching. */
export function squeezed(passage: Passage): Passage {
  return rewrite(passage, SLACK, " ");
}

/** A place with so many characters on either side, on one line. */
export function textAround(passage: Passage, at: Place, reach: number): Passage {
  return squeezed(passage.within({ ...at, start: at.start - reach, end: at.end + reach }));
}
