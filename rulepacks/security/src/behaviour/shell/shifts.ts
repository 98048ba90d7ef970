import type { Command, Word } from "@skillcheck/analysis";
import { cachedView } from "@skillcheck/core";

const DEFINITION = /(?:\bfunction[ \t]+([\w:.-]{1,80})|(?<![\w:.-])([\w:.-]{1,80})[ \t]*\([ \t]*\))/g;
/** A body that only names its first arguments, and then shifts them whatever happens. */
const OPENS_WITH_SHIFT =
  /^(?: ?\(\))?\s*\{\s+(?:(?:local )?\w+=(?:\$\d|"\$\d"|"\$\{\d\}")(?: \w+=(?:\$\d|"\$\d"))*(?: *[;\n])\s*){0,9}shift(?: (?<count>\d))? *[;\n]/;

/** How many arguments each function shifts at its start. One that is defined twice may do either. */
const shiftsIn = cachedView(({ passage: { text } }: Command["snippet"]): ReadonlyMap<string, number> => {
  const shifts = new Map<string, number>();
  for (const { 0: head, 1: afterKeyword, 2: name = afterKeyword ?? "", index } of text.matchAll(DEFINITION)) {
    const opening = OPENS_WITH_SHIFT.exec(text.slice(index + head.length, index + head.length + 400));
    shifts.set(name, opening && !shifts.has(name) ? Number(opening.groups?.["count"] ?? 1) : 0);
  }
  return shifts.has("shift") ? new Map() : shifts;
});

/** A list, a pattern or a variable without quotes may come to several arguments. */
const isOneArgument = ({ written }: Word): boolean => /^(?:"[^"@!]*"|'[^']*'|[\w./:=-]+)$/.test(written.text);

/** How many of a call's first arguments are surely gone from `$@` when the function uses it. */
export function shiftedBy(call: Command, body: readonly Command[]): number {
  if (body.some(({ snippet }) => snippet !== call.snippet)) return 0;
  const count = shiftsIn(call.snippet).get(call.name) ?? 0;
  return count <= call.args.length && call.args.slice(0, count).every(isOneArgument) ? count : 0;
}
