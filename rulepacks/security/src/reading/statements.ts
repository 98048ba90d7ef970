import { cachedView, Passage, type Place } from "@skillcheck/core";
import type { Cues } from "./cues.js";
import { holding } from "./markdown-code.js";

/** How far a statement reaches on either side of a cue, blanks aside. It bounds the work of every pattern. */
const REACH = 600;
const MOST_LINES = 14;

/** Whether the line that ends at an offset goes on in the next. */
type GoesOn = (text: string, lineEnd: number) => boolean;

const CHAINED = /[ \t]{0,40}(?:\.[a-z]\w{0,30}\(|\| ?(?:sudo|\w{0,2}sh|base64|curl|iex)\b)/y;
const NO_TABLE_ROW = /[ \t]{0,40}[^|\s]/y;

const YAML_BLOCKS = [": >", ": >-", ": |-"];

function startsAt(pattern: RegExp, text: string, offset: number): boolean {
  pattern.lastIndex = offset;
  return pattern.test(text);
}

const statementGoesOn: GoesOn = (text, end) => {
  const last = text[end - 1] ?? " ";
  if ("\\(,[+".includes(last) || text.endsWith("&&", end) || text.endsWith(" `", end)) return true;
  if ((last === ">" || last === "-") && YAML_BLOCKS.some((opening) => text.endsWith(opening, end))) return true;
  if (last === "{") return /[(,=:] ?\{$/.test(text.slice(Math.max(0, end - 3), end));
  return startsAt(last === "|" ? NO_TABLE_ROW : CHAINED, text, end + 1);
};

const NEW_BLOCK = /[ \t]{0,40}(?:\n|[-*+] |\d{1,3}[.)] |\||```|~~~|#{2,6} |$)/y;

const paragraphGoesOn: GoesOn = (text, end) => text[end - 1] !== "\n" && !startsAt(NEW_BLOCK, text, end + 1);

/** Where the run of text that holds an offset ends, going backwards (-1) or forwards (1), but not past `stop`. */
function edge(text: string, offset: number, step: 1 | -1, stop: number, goesOn: GoesOn): number {
  let seen = 0;
  let lines = 0;
  for (let at = offset; at !== stop; at += step) {
    const next = step === 1 ? at : at - 1;
    const code = text.charCodeAt(next);
    if (code === 10 && (++lines > MOST_LINES || !goesOn(text, next))) return at;
    // One for all but a blank, without a branch that every word would mispredict.
    seen += (32 - code) >>> 31;
    if (seen > REACH) return at;
  }
  return stop;
}

const SLACK = /(?<=:) [>|]-?\n[ \t]*|(?:[ \t\n]|\\\n|(?<= )`\n){2,}|\\\n|[\n\t]/g;
const BETWEEN_ARGUMENTS = /(?<=[\w/~-])["'], ?\[?["'](?=[\w/~-])/g;

/** On one line, with each run of blanks as one, so that neither wrapping nor padding keeps a pattern from matching. */
export function squeezed(passage: Passage): Passage {
  return /[\n\t]| {2}/.test(passage.text) ? replaced(passage, SLACK, " ") : passage;
}

const LISTS_ARGUMENTS = /\[ ?["'][\w/-]{1,40}["'],|\(["']\w{1,20}["'], ?\[/;

/**
 * A statement as it is written, and as a shell would get it: a list such as `["ufw", "disable"]` as one command,
 * and a hook's command without the escapes that JSON or YAML puts before its quotes.
 */
export function readingsOf(statement: Passage): Passage[] {
  const readings = [statement];
  if (LISTS_ARGUMENTS.test(statement.text)) readings.push(replaced(statement, BETWEEN_ARGUMENTS, " "));
  if (statement.text.includes('\\"')) readings.push(replaced(statement, /\\"/g, '"'));
  return readings;
}

/** A run of text that was kept, with how far it moved. */
type Piece = Place & { readonly shift: number };

function piecesBetween(slacks: RegExp, { text, at: { file } }: Passage): Piece[] {
  const pieces: Piece[] = [];
  let [start, shift] = [0, 0];
  for (const { index, 0: slack } of text.matchAll(slacks)) {
    const end = index - shift + 1;
    pieces.push({ file, start, end, shift });
    [start, shift] = [end, shift + slack.length - 1];
  }
  return [...pieces, { file, start, end: Infinity, shift }];
}

function replaced(passage: Passage, slacks: RegExp, character: string): Passage {
  // Few statements hold a finding, so the way back to the source is worked out only when asked for.
  let pieces: readonly Piece[] | undefined;
  const sourceOf = (start: number): number =>
    start + (holding((pieces ??= piecesBetween(slacks, passage)), { ...passage.at, start })?.shift ?? 0);
  const locate = (from: number, to: number): Place => passage.slice(sourceOf(from), sourceOf(to - 1) + 1).at;
  return new Passage(passage.text.replace(slacks, character), passage.at, locate);
}

function around(passage: Passage, offsets: readonly number[], goesOn: GoesOn): Passage[] {
  const { text } = passage;
  const found: Passage[] = [];
  let covered = 0;
  let lastCue = 0;
  for (const offset of offsets) {
    if (offset < covered) continue;
    const end = edge(text, offset, 1, text.length, goesOn);
    let start = edge(text, offset, -1, lastCue, goesOn);
    while (text.charCodeAt(start) <= 32) start++;
    found.push(squeezed(passage.slice(start, end)));
    // Where the reach cut a long line, a cue near the cut gets a look of its own.
    covered = end < text.length && text[end] !== "\n" ? end - REACH / 2 : end;
    lastCue = offset;
  }
  return found;
}

/** The commands or statements that hold a cue, each with its continuation lines. */
export function statementsWith(cues: Cues, passage: Passage): readonly Passage[] {
  const offsets = cues.offsetsIn(passage);
  return offsets.length > 0 ? statementsAt(offsets, passage) : [];
}

const statementsAt = cachedView((offsets: readonly number[], passage: Passage) =>
  around(passage, offsets, statementGoesOn),
);

/** The paragraphs and list items that hold a cue. */
export function paragraphsWith(cues: Cues, passage: Passage): Passage[] {
  return around(passage, cues.offsetsIn(passage), paragraphGoesOn);
}

/** Every statement, in order. */
export function statementsOf(passage: Passage): Passage[] {
  const found: Passage[] = [];
  for (let start = 0; start < passage.text.length;) {
    const end = edge(passage.text, start, 1, passage.text.length, statementGoesOn);
    if (end > start) found.push(squeezed(passage.slice(start, end)));
    start = passage.text[end] === "\n" ? end + 1 : end;
  }
  return found;
}

/** The text of spans that come in order, with those that overlap as one. */
export function stretchesOf(passage: Passage, spans: readonly { start: number; end: number }[]): Passage[] {
  const merged: { start: number; end: number }[] = [];
  for (const { start, end } of spans) {
    const last = merged.at(-1);
    if (last && start <= last.end) last.end = end;
    else merged.push({ start, end });
  }
  return merged.map(({ start, end }) => passage.slice(start, end));
}
