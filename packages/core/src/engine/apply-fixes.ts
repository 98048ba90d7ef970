import type { LocatedFix } from "./result.js";

interface Splice {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

/**
 * Applies fixes to a file's text as it is stored, BOM and line ends included. A fix that overlaps or adjoins an earlier
 * one is skipped; the next check reports it again.
 */
export function applyFixes(stored: string, fixes: readonly LocatedFix[]): { text: string; applied: LocatedFix[] } {
  const bom = stored.startsWith("\uFEFF") ? 1 : 0;
  const breaks = [...stored.matchAll(/\r\n?|\n/g)];
  const lineStarts = [bom, ...breaks.map((lineBreak) => lineBreak.index + lineBreak[0].length)];
  const offsetOf = (line: number, column: number): number => (lineStarts[line - 1] ?? stored.length) + column - 1;

  const applied: LocatedFix[] = [];
  const taken: Omit<Splice, "text">[] = [];
  const splices: Splice[] = [];
  for (const fix of fixes) {
    const own = fix.edits.map(({ line, column, endLine, endColumn, text }) => ({
      start: offsetOf(line, column),
      end: offsetOf(endLine, endColumn),
      text: fix.writesLineFeeds ? text : text.replaceAll("\n", (breaks[line - 1] ?? breaks.at(-1))?.[0] ?? "\n"),
    }));
    const start = own.reduce((least, splice) => Math.min(least, splice.start), Infinity);
    const end = own.reduce((most, splice) => Math.max(most, splice.end), -Infinity);
    if (taken.some((other) => start <= other.end && other.start <= end)) continue;
    applied.push(fix);
    taken.push({ start, end });
    for (const splice of own) splices.push(splice);
  }

  let text = "";
  let done = applied.some(({ removesBom }) => removesBom) ? bom : 0;
  for (const splice of splices.sort((a, b) => a.start - b.start)) {
    text += stored.slice(done, splice.start) + splice.text;
    done = splice.end;
  }
  return { text: text + stored.slice(done), applied };
}
