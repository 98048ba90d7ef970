import type { Passage } from "@skillcheck/core";
import type { Range } from "../builder.js";
import { literalOf, type Stretch } from "../literal.js";
import type { Expression } from "../tree.js";

/** What stands in an f-string's braces. The range includes them. */
export interface Field extends Range {
  readonly value: Expression;
}

const ESCAPES = /\\(?:[\n\\'"abfnrtv]|[0-7]{1,3}|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8})/g;
const BRACES = /\{\{|\}\}/g;
const ESCAPES_AND_BRACES = new RegExp(`${ESCAPES.source}|${BRACES.source}`, "g");
const COMMENT_OR_OPENING = /#[^\n\r]*|([a-z]{0,2})("""|'''|"|')/gi;

/** The parts of one string, or of several side by side. The parser gives their value, but not where each character is. */
export function partsOfString(
  source: Passage,
  { from, to }: Range,
  fields: readonly Field[],
): (Passage | Expression)[] {
  const { text } = source;
  const parts: (Passage | Expression)[] = [];
  let stretches: Stretch[] = [];
  const endLiteral = (): void => {
    const literal = literalOf(source, stretches);
    if (literal.text !== "") parts.push(literal);
    stretches = [];
  };
  let fieldsDone = 0;
  for (let offset = from; offset < to;) {
    COMMENT_OR_OPENING.lastIndex = offset;
    const found = COMMENT_OR_OPENING.exec(text);
    if (!found || found.index >= to) break;
    const [opening, prefix = "", quote] = found;
    offset = found.index + opening.length;
    if (quote === undefined) continue;
    const isFormat = /[ft]/i.test(prefix);
    const escapes = /r/i.test(prefix) ? (isFormat ? BRACES : undefined) : isFormat ? ESCAPES_AND_BRACES : ESCAPES;
    let start = offset;
    while (offset < to && !text.startsWith(quote, offset)) {
      const field = fields[fieldsDone];
      if (field && field.from <= offset) {
        stretches.push({ from: start, to: field.from, escapes });
        endLiteral();
        parts.push(field.value);
        fieldsDone++;
        start = offset = Math.max(offset, field.to);
      } else {
        offset += text[offset] === "\\" ? 2 : 1;
      }
    }
    stretches.push({ from: start, to: offset, escapes });
    offset += quote.length;
  }
  endLiteral();
  return parts;
}
