import type { Cursor } from "../cursor.js";

const TOKENS = /"""|'''|[#"'()[\]{}]/g;
const STOPS: Readonly<Record<string, RegExp>> = {
  '"""': /\\[^]|"""/g,
  "'''": /\\[^]|'''/g,
  '"': /\\[^]|["\n]/g,
  "'": /\\[^]|['\n]/g,
};
const STARTS_STATEMENT = /(?:^|(?<!\\)\n)[ \t]*[ru]?$/i;
const ENDS_STATEMENT = /[ \t]*(?:[#\n]|$)/y;

export function lexPython(cursor: Cursor): void {
  let depth = 0;
  for (let token = cursor.next(TOKENS); token; token = cursor.next(TOKENS)) {
    const stops = STOPS[token];
    if (token === "#") cursor.lineComment();
    else if (!stops) depth = Math.max(0, depth + ("([{".includes(token) ? 1 : -1));
    else if (token.length === 3 && depth === 0 && STARTS_STATEMENT.test(cursor.before(80))) docstring(cursor, stops);
    else cursor.string(stops);
  }
}

/** A string that is a whole statement does nothing, so it counts as a comment. */
function docstring(cursor: Cursor, stops: RegExp): void {
  const from = cursor.start;
  cursor.string(stops);
  ENDS_STATEMENT.lastIndex = cursor.index;
  if (ENDS_STATEMENT.test(cursor.text)) cursor.spans.splice(-1, 1, { kind: "comment", from, to: cursor.index });
}
