import { Passage } from "@skillcheck/core";
import type { Cues } from "./cues.js";

/** How far a statement reaches on either side of a cue, blanks aside. It bounds the work of every pattern. */
const REACH = 600;
const MOST_LINES = 14;

/** Whether the line that ends at an offset goes on in the next. */
type GoesOn = (text: string, lineEnd: number) => boolean;

const CHAINED = /[ \t]{0,40}(?:\.[a-z]\w{0,30}\(|\| ?(?:sudo|\w{0,2}sh|base64|curl|iex)\b)/y;
const NO_TABLE_ROW = /[ \t]{0,40}[^|\s]/y;

function startsAt(pattern: RegExp, text: string, offset: number): boolean {
  pattern.lastIndex = offset;
  return pattern.test(text);
}

const statementGoesOn: GoesOn = (text, end) => {
  const last = text[end - 1] ?? " ";
  if ("\\(,[+".includes(last) || text.endsWith("&&", end) || text.endsWith(" `", end)) return true;
  if (last === "{") return /[(,=:] ?\{$/.test(text.slice(Math.max(0, end - 3), end));
  return startsAt(last === "|" ? NO_TABLE_ROW : CHAINED, text, end + 1);
};

const NEW_BLOCK = /[ \t]{0,40}(?:\n|[-*+] |\d{1,3}[.)] |\||```|~~~|#{2,6} |$)/y;

const paragraphGoesOn: GoesOn = (text, end) => text[end - 1] !== "\n" && !startsAt(NEW_BLOCK, text, end + 1);

/** Where the run of text that holds an offset ends, going backwards (-1) or forwards (1), but not past `stop`. */
function edge(text: string, offset: number, step: 1 | -1, stop: number, goesOn: GoesOn): number {
  let [seen, lines] = [0, 0];
  for (let at = offset; at !== stop; at += step) {
    const next = step === 1 ? at : at - 1;
    const code = text.charCodeAt(next);
    if (code === 10 ? ++lines > MOST_LINES || !goesOn(text, next) : code > 32 && ++seen > REACH) return at;
  }
  return stop;
}

const SLACK = /(?:[ \t\n]|\\\n|(?<= )`\n){2,}|\\\n|[\n\t]/g;
const BETWEEN_ARGUMENTS = /(?<=[\w/~-])["'], ?\[?["'](?=[\w/~-])/g;

/** On one line, with each run of blanks as one, so that neither wrapping nor padding keeps a pattern from matching. */
export function squeezed(passage: Passage): Passage {
  return /[\n\t]| {2}/.test(passage.text) ? withBlankFor(SLACK, passage) : passage;
}

/** With a list of arguments, such as `["ufw", "disable"]`, written as the command that it makes. */
export function asCommandLine(passage: Passage): Passage | undefined {
  return /\[ ?["'][\w/-]{1,40}["'],|\(["']\w{1,20}["'], ?\[/.test(passage.text)
    ? withBlankFor(BETWEEN_ARGUMENTS, passage)
    : undefined;
}

function withBlankFor(slacks: RegExp, passage: Passage): Passage {
  const { text } = passage;
  const pieces: { readonly at: number; readonly from: number }[] = [{ at: 0, from: 0 }];
  let [result, copied] = ["", 0];
  for (const { index, 0: slack } of text.matchAll(slacks)) {
    result += `${text.slice(copied, index)} `;
    copied = index + slack.length;
    pieces.push({ at: result.length, from: copied });
  }
  const sourceOf = (offset: number): number => {
    const { at, from } = pieces.findLast((piece) => piece.at <= offset) ?? { at: 0, from: 0 };
    return from + offset - at;
  };
  const locate = (from: number, to: number): Passage["at"] => passage.slice(sourceOf(from), sourceOf(to - 1) + 1).at;
  return new Passage(result + text.slice(copied), passage.at, locate);
}

function around(passage: Passage, offsets: readonly number[], goesOn: GoesOn): Passage[] {
  const { text } = passage;
  const found: Passage[] = [];
  let [covered, lastCue] = [0, 0];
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
export function statementsWith(cues: Cues, passage: Passage): Passage[] {
  return around(passage, cues.offsetsIn(passage), statementGoesOn);
}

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
