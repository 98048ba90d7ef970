import type { PatternTable } from "@skillcheck/analysis";
import { Passage, type Place } from "@skillcheck/core";
import { holding } from "./markdown-code.js";

/** Whether the line that ends at an offset goes on in the next. */
type GoesOn = (text: string, lineEnd: number) => boolean;

const NEW_BLOCK = /[ \t]{0,40}(?:\n|[-*+] |\d{1,3}[.)] |\||```|~~~|#{2,6} |$)/y;
/** A backslash, an open bracket, a comma or an operator, or the start of a block in YAML. */
const LEFT_OPEN = /(?<=[\\(,[+]|&&| `|: >-?|: \|-?|[(,=:] ?\{)/y;

function matchesAt(pattern: RegExp, text: string, offset: number): boolean {
  pattern.lastIndex = offset;
  return pattern.test(text);
}

const paragraphGoesOn: GoesOn = (text, end) => text[end - 1] !== "\n" && !matchesAt(NEW_BLOCK, text, end + 1);
const statementGoesOn: GoesOn = (text, end) => matchesAt(LEFT_OPEN, text, end);

function excerptsAt(offsets: readonly number[], passage: Passage, goesOn: GoesOn): Passage[] {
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
    excerpts.push(squeezed(passage.slice(before + 1, end).trim()));
  }
  return excerpts;
}

/** The paragraphs and list items in which a table may match, each on one line. */
export function paragraphsFor(table: PatternTable, passage: Passage): Passage[] {
  return excerptsAt(table.offsetsIn(passage), passage, paragraphGoesOn);
}

/** The lines of code or data in which a table may match, each joined with its continuation lines. */
export function statementsFor(table: PatternTable, passage: Passage): Passage[] {
  return excerptsAt(table.offsetsIn(passage), passage, statementGoesOn);
}

const SLACK = /(?<=:) [>|]-?\n[ \t]*|(?:[ \t\n]|\\\n|(?<= )`\n){2,}|\\\n|[\n\t]/g;

/** A run of text that was kept, with how far it moved. */
type Piece = Place & { readonly shift: number };

function piecesOf({ text, at: { file } }: Passage): Piece[] {
  const pieces: Piece[] = [];
  let [start, shift] = [0, 0];
  for (const { index, 0: slack } of text.matchAll(SLACK)) {
    const end = index - shift + 1;
    pieces.push({ file, start, end, shift });
    [start, shift] = [end, shift + slack.length - 1];
  }
  return [...pieces, { file, start, end: Infinity, shift }];
}

/** On one line, with each run of blanks as one, so that neither wrapping nor padding keeps a pattern from matching. */
export function squeezed(passage: Passage): Passage {
  const text = passage.text.replace(SLACK, " ");
  if (text === passage.text) return passage;
  // Few excerpts hold a match, so the way back to the source is worked out only when asked for.
  let pieces: readonly Piece[] | undefined;
  const sourceOf = (start: number): number =>
    start + (holding((pieces ??= piecesOf(passage)), { ...passage.at, start })?.shift ?? 0);
  return new Passage(text, passage.at, (from, to) => passage.slice(sourceOf(from), sourceOf(to - 1) + 1).at);
}
