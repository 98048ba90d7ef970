import { Passage } from "@skillcheck/core";
import type { Cues } from "./cues.js";

/** How far a statement reaches on either side of a cue, blanks aside. It bounds the work of every pattern. */
const REACH = 600;
const MOST_LINES = 14;

/** Whether the line that ends at an offset goes on in the next. */
type GoesOn = (text: string, lineEnd: number) => boolean;

const OPEN_END = /(?:[\\(,[+]|&&|[(,=:] ?\{|\w \x60|(?<! )\||[^|]{20} \|)$/;
const CHAINED = /^[ \t]*(?:\.\w|\| ?(?:sudo|\w*sh|base64|curl|iex)\b)/;

const statementGoesOn: GoesOn = (text, end) => {
  const tail = text.slice(Math.max(0, end - 24), end);
  if (CHAINED.test(text.slice(end + 1, end + 40))) return true;
  return OPEN_END.test(tail) && !(tail.endsWith("|") && /^\s*\||^\n/.test(text.slice(end + 1, end + 9)));
};

const paragraphGoesOn: GoesOn = (text, end) =>
  text[end - 1] !== "\n" && !/^[ \t]*(?:\n|[-*+] |\d+[.)] |\||```|~~~|##+ |$)/.test(text.slice(end + 1, end + 24));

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

/** On one line, with each run of blanks as one, so that neither wrapping nor padding keeps a pattern from matching. */
export function squeezed(passage: Passage): Passage {
  const { text } = passage;
  if (!/[\n\t]| {2}/.test(text)) return passage;
  const pieces: { readonly at: number; readonly from: number }[] = [{ at: 0, from: 0 }];
  let [result, copied] = ["", 0];
  for (const { index, 0: slack } of text.matchAll(/(?:[ \t\n]|\\\n|(?<= )\x60\n){2,}|\\\n|[\n\t]/g)) {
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
    found.push(squeezed(passage.slice(edge(text, offset, -1, lastCue, goesOn), end)));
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
  for (let start = 0; start < passage.text.length; ) {
    const end = edge(passage.text, start, 1, passage.text.length, statementGoesOn);
    if (end > start) found.push(squeezed(passage.slice(start, end)));
    start = passage.text[end] === "\n" ? end + 1 : end;
  }
  return found;
}
