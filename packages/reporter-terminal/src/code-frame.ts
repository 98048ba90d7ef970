import { visible, type Excerpt, type Finding } from "@skillcheck/core";
import stringWidth from "string-width";

export interface Frame {
  readonly source: string;
  /** Blanks, then a caret below each column of the place. */
  readonly marker: string;
}

const ELLIPSIS = "…";
const LEAD = 30;

const printable = (text: string): string => visible(text).replaceAll("\t", "    ");

/** The longest start of `text` that is at most `width` columns wide. */
function fitted(text: string, width: number): string {
  if (stringWidth(text) <= width) return text;
  let used = 0;
  return Array.from(text)
    .filter((character) => (used += stringWidth(character)) <= width)
    .join("");
}

/** A finding's source line, cut to `width` columns around its place. */
export function frameOf({ line, column, endLine, endColumn }: Finding, excerpt: Excerpt, width: number): Frame {
  const from = column - excerpt.column;
  const to = endLine === line ? endColumn - excerpt.column : excerpt.text.length;
  const marked = printable(excerpt.text.slice(from, to));
  const after = printable(excerpt.text.slice(to));
  let before = printable(excerpt.text.slice(0, from));
  if (excerpt.column > 1 || (stringWidth(before) > LEAD && stringWidth(before + marked) > width)) {
    before = ELLIPSIS + Array.from(before).slice(-LEAD).join("");
  }

  const whole = before + marked + after;
  const source = stringWidth(whole) > width ? fitted(whole, width - 1) + ELLIPSIS : whole;
  const indent = stringWidth(before);
  return {
    source,
    marker: " ".repeat(indent) + "^".repeat(Math.max(1, Math.min(stringWidth(marked), width - indent))),
  };
}
