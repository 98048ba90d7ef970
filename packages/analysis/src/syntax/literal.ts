import { Passage, type Place } from "@skillcheck/core";

/** A stretch of a string's source, and how its language writes characters there. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
  /** A global pattern for what does not stand for itself. */
  readonly escapes: RegExp | undefined;
}

const CONTROLS: Readonly<Record<string, string>> = { a: "\x07", b: "\b", f: "\f", n: "\n", r: "\r", t: "\t", v: "\v" };
const MAX_CODE_POINT = 0x10ffff;

/** The text that stretches of source stand for together. What is found in it still has its place in the file. */
export function literalOf(source: Passage, stretches: readonly Stretch[]): Passage {
  /** Where a run of characters starts, in the value and in the source. */
  const runs: { value: number; from: number; to: number; isEscape: boolean }[] = [];
  let text = "";
  const add = (from: number, to: number, escaped?: string): void => {
    const value = escaped ?? source.text.slice(from, to);
    if (value !== "") runs.push({ value: text.length, from, to, isEscape: escaped !== undefined });
    text += value;
  };
  for (const { from, to, escapes } of stretches) {
    let done = from;
    for (const { 0: escape, index } of escapes ? source.text.slice(from, to).matchAll(escapes) : []) {
      add(done, from + index);
      done = from + index + escape.length;
      add(from + index, done, unescaped(escape));
    }
    add(done, to);
  }
  const [first, second] = runs;
  if (!first) return source.slice(stretches[0]?.from ?? 0, stretches[0]?.from ?? 0);
  if (!second && !first.isEscape) return source.slice(first.from, first.to);

  const sourceOf = (offset: number): readonly [number, number] => {
    let [low, high] = [0, runs.length - 1];
    while (low < high) {
      const middle = Math.ceil((low + high) / 2);
      if ((runs[middle] ?? first).value <= offset) low = middle;
      else high = middle - 1;
    }
    const { value, from, to, isEscape } = runs[low] ?? first;
    return isEscape ? [from, to] : [from + offset - value, from + offset - value + 1];
  };
  const locate = (from: number, to: number): Place => {
    const [start] = sourceOf(from);
    return source.slice(start, to > from ? sourceOf(to - 1)[1] : start).at;
  };
  return new Passage(text, locate(0, text.length), locate);
}

/** Also for the doubled braces of an f-string. */
function unescaped(escape: string): string {
  const rest = escape.slice(1);
  if (rest === "\n" || rest === "") return "";
  if (/^[0-7]/.test(rest)) return String.fromCharCode(Number.parseInt(rest, 8));
  if (rest.length === 1) return CONTROLS[rest] ?? rest;
  const code = Number.parseInt(rest.replace(/^.\{?/, ""), 16);
  return code <= MAX_CODE_POINT ? String.fromCodePoint(code) : escape;
}
