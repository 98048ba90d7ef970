import type { ChangeSpec, Text } from "@codemirror/state";
import type { Range } from "@skillcheck/core";

export function offsetsOf(doc: Text, { line, column, endLine, endColumn }: Range): { from: number; to: number } {
  function offsetOf(number: number, place: number): number {
    const { from, to } = doc.line(Math.min(number, doc.lines));
    return Math.min(from + place - 1, to);
  }
  return { from: offsetOf(line, column), to: offsetOf(endLine, endColumn) };
}

/** One change that spares the common start and end, so that the cursor stays where it is. */
export function changeBetween(before: string, after: string): ChangeSpec {
  const shorter = Math.min(before.length, after.length);
  let [start, end] = [0, 0];
  while (start < shorter && before[start] === after[start]) start++;
  while (start + end < shorter && before.at(-1 - end) === after.at(-1 - end)) end++;
  return { from: start, to: before.length - end, insert: after.slice(start, after.length - end) };
}
