import type { LocatedFix, Range as FindingRange } from "@skillcheck/core";
import { Range, TextEdit, type Position } from "vscode-languageserver";
import { BOM, linesOf, type OpenFile } from "./open-files.js";

/** The engine counts from 1, and from after a BOM. Both count UTF-16 units. */
export function rangeOf({ line, column, endLine, endColumn }: FindingRange, { text }: OpenFile): Range {
  const positionOf = (row: number, unit: number): Position => ({
    line: row - 1,
    character: row === 1 && text.startsWith(BOM) ? unit : unit - 1,
  });
  return { start: positionOf(line, column), end: positionOf(endLine, endColumn) };
}

/** Undefined if the fix removes a BOM that the editor hides from the text, or changes line ends, which the editor owns. */
export function editsOf(fix: LocatedFix, file: OpenFile): TextEdit[] | undefined {
  if (fix.writesLineFeeds || (fix.removesBom && !file.text.startsWith(BOM))) return undefined;
  const lineEnd = /\r\n?|\n/.exec(file.text)?.[0] ?? "\n";
  return [
    ...(fix.removesBom ? [TextEdit.del(Range.create(0, 0, 0, 1))] : []),
    ...fix.edits.map((edit) => TextEdit.replace(rangeOf(edit, file), edit.text.replaceAll("\n", lineEnd))),
  ];
}

/** The lines between the start and the end that two texts share, counted from 0. */
export function changedLines(
  before: readonly string[],
  after: readonly string[],
): { start: number; oldEnd: number; newEnd: number } {
  let [start, oldEnd, newEnd] = [0, before.length, after.length];
  while (start < Math.min(oldEnd, newEnd) && before[start] === after[start]) start++;
  while (start < Math.min(oldEnd, newEnd) && before[oldEnd - 1] === after[newEnd - 1]) {
    oldEnd--;
    newEnd--;
  }
  return { start, oldEnd, newEnd };
}

/** One edit, of no more lines than it takes, so that the cursor and the marks around it stay. */
export function editBetween(before: string, after: string): TextEdit {
  const withEnds = (text: string): string[] => text.split(/(?<=\n|\r(?!\n))/);
  const [old, fresh] = [withEnds(before), withEnds(after)];
  const { start, oldEnd, newEnd } = changedLines(old, fresh);
  const upToEnd = linesOf(old.slice(0, oldEnd).join(""));
  const range = Range.create(start, 0, upToEnd.length - 1, upToEnd.at(-1)?.length ?? 0);
  return TextEdit.replace(range, fresh.slice(start, newEnd).join(""));
}
