import type { Passage, Place } from "../text/passage.js";
import { LIMITS } from "../limits.js";
import { linesOutsideFences } from "./markdown-density.js";

const DEPTH = LIMITS.markdownDepth;
const CONTAINERS = new RegExp(`^(?:[ \\t]*(?:>|[-+*][ \\t]|\\d{1,9}[.)][ \\t])){${DEPTH + 1}}`);
const DEEP_LIST_ITEM = new RegExp(`^(?: {${2 * DEPTH},}|\\t{${DEPTH},})(?:[-+*]|\\d{1,9}[.)])[ \\t]`);
const RULE = /^[-*_ \t]{0,1000}$/;
const INLINE_MARKS = /\]\(|[[\])]|[*_]+/g;

const MARKERS_ONLY = new RegExp(`(?:^|\\n)[-+*>\\d.) \\t]{${DEPTH}}`);

/** What any text that is nested too deeply holds: a long run of markers, or many marks with no blank line between. */
function mayBeTooDeep(text: string): boolean {
  return MARKERS_ONLY.test(text) || ["[", "](", "*", "_"].some((mark) => crowdsOneBlock(mark, text));
}

function crowdsOneBlock(mark: string, text: string): boolean {
  let count = 0;
  let blockEnd = 0;
  for (let at = text.indexOf(mark); at !== -1; at = text.indexOf(mark, at + 1)) {
    if (at >= blockEnd) {
      const blankLine = text.indexOf("\n\n", at);
      blockEnd = blankLine === -1 ? text.length : blankLine;
      count = 0;
    }
    if (++count > DEPTH) return true;
  }
  return false;
}

/**
 * Finds Markdown that is nested so deeply that a parser would take quadratic time or worse. It errs towards parsing:
 * the tree's true depth is measured afterwards.
 */
export function findExtremeNesting(source: Passage): Place | undefined {
  if (!mayBeTooDeep(source.text)) return undefined;
  const inline = new InlineDepth();
  for (const [line, start] of linesOutsideFences(source.text)) {
    const isRule = RULE.test(line);
    if (isRule || /^\s*(?:[-+*#|]|\d+[.)])\s/.test(line)) inline.reset();
    if (isRule) continue;
    const isDeepBlock = line.length > DEPTH && (CONTAINERS.test(line) || DEEP_LIST_ITEM.test(line));
    if (isDeepBlock || inline.exceedsLimitAfter(line)) return source.slice(start, start + line.length).at;
  }
  return undefined;
}

/** How many links and emphases are open within one block. */
class InlineDepth {
  #brackets = 0;
  #destinations = 0;
  #emphases = 0;

  reset(): void {
    this.#brackets = this.#destinations = this.#emphases = 0;
  }

  exceedsLimitAfter(line: string): boolean {
    INLINE_MARKS.lastIndex = 0;
    for (let found = INLINE_MARKS.exec(line); found; found = INLINE_MARKS.exec(line)) {
      const [mark] = found;
      if (mark === "[") this.#brackets++;
      else if (mark === ")") this.#destinations = Math.max(0, this.#destinations - 1);
      else if (mark.startsWith("]")) {
        this.#brackets = Math.max(0, this.#brackets - 1);
        this.#destinations += mark.length - 1;
      } else {
        const opens = /\S/.test(line[found.index + mark.length] ?? "");
        const closes = /\S/.test(line[found.index - 1] ?? "");
        this.#emphases = Math.max(0, this.#emphases + mark.length * (Number(opens) - Number(closes)));
      }
      // One level of strong emphasis takes two marks.
      if (Math.max(this.#brackets, this.#destinations, this.#emphases / 2) > DEPTH) return true;
    }
    return false;
  }
}
