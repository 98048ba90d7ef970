import { Passage } from "../text/passage.js";
import type { ScalarValue } from "./fields.js";

const ESCAPE = /\\(?:x..|u....|U........|.)/sy;
const WITHOUT_OUTPUT = /\\\n[ \t]*/y;

function lengthAt(pattern: RegExp, text: string, offset: number): number {
  pattern.lastIndex = offset;
  return pattern.exec(text)?.[0].length ?? 0;
}

/** For each unit of a folded or unescaped value, where it stands in the source. */
function align(value: string, source: string, isDoubleQuoted: boolean): number[] {
  const offsets: number[] = [];
  let offset = 0;
  for (const character of value) {
    if (isDoubleQuoted) offset += lengthAt(WITHOUT_OUTPUT, source, offset);
    const isBlank = /\s/.test(character);
    const atEscape = (): boolean => isDoubleQuoted && source[offset] === "\\";
    while (!isBlank && offset < source.length && !source.startsWith(character, offset) && !atEscape()) offset++;
    for (let unit = 0; unit < character.length; unit++) offsets.push(Math.min(offset + unit, source.length));
    if (atEscape()) offset += lengthAt(ESCAPE, source, offset);
    else if (!isBlank || /\s/.test(source[offset] ?? "")) offset += character.length;
  }
  return offsets;
}

/** A scalar's value as a passage whose parts lead back to the source, through quotes, escapes and folding. */
function scalarPassage(value: string, written: Passage, style: "plain" | "quoted" | "block"): Passage {
  if (value === written.text) return written;
  const header = style === "block" ? written.text.indexOf("\n") + 1 : Number(style === "quoted");
  const source = written.slice(header, written.text.length - Number(style === "quoted")).trim();
  if (value === source.text) return source;
  let offsets: number[] | undefined;
  return new Passage(value, source.at, (from, to) => {
    offsets ??= align(value, source.text, written.text.startsWith('"'));
    const start = offsets[from] ?? source.text.length;
    return source.slice(start, to > from ? (offsets[to - 1] ?? start) + 1 : start).at;
  });
}

export function scalarOf(data: unknown, written: Passage, style: ScalarValue["style"]): ScalarValue {
  const common = { at: written.at, source: written.text, style, comment: undefined };
  if (data === null) return { type: "null", data, passage: written.slice(0, 0), ...common };
  if (typeof data === "number") return { type: "number", data, passage: written, ...common };
  if (typeof data === "boolean") return { type: "boolean", data, passage: written, ...common };
  const text = typeof data === "string" ? data : written.text;
  return { type: "string", data: text, passage: scalarPassage(text.trim(), written, style), ...common };
}
