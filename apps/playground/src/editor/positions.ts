import type { ChangeSet, ChangeSpec, Text } from "@codemirror/state";
import { applyFixes, type LocatedFix, type Range } from "@skillcheck/core";

// The editor holds a file as rules see it: without its BOM, and with `\n` line ends.

export const editable = (stored: string): string => stored.replace(/^\uFEFF/, "").replace(/\r\n?/g, "\n");

/** The stored text after changes to the editor's, with its BOM and each line's own end. */
export function storedAfter(stored: string, before: Text, changes: ChangeSet): string {
  const edits: LocatedFix["edits"][number][] = [];
  changes.iterChanges((from, to, _from, _to, inserted) => {
    const [first, last] = [before.lineAt(from), before.lineAt(to)];
    const start = { line: first.number, column: from - first.from + 1 };
    edits.push({ ...start, endLine: last.number, endColumn: to - last.from + 1, text: inserted.toString() });
  });
  return applyFixes(stored, [{ title: "Typing", safety: "safe", edits }]).text;
}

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
