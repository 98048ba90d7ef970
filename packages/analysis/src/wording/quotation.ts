import type { Match } from "@skillcheck/core";

/** Whether a match stands between quotation marks, where it is somebody else's wording or only talked about. */
export function isQuoted({ before, after }: Match): boolean {
  const line = before.slice(before.lastIndexOf("\n") + 1);
  const opensSingle = /(?:^|[\s(])['‘](?:[^'‘’]|['’](?=\w))*$/.test(line) && /['’](?!\w)/.test(after);
  return line.split('"').length % 2 === 0 || line.lastIndexOf("“") > line.lastIndexOf("”") || opensSingle;
}
