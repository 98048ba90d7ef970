import { Interpolations, type Cursor } from "../cursor.js";

const ARITHMETIC = String.raw`\(\([^()\n"'$]{0,120}\)\)`;
const HEREDOC = String.raw`<<[-~]?[ \t]{0,8}(?:'[^'\n]{1,80}'|"[^"\n]{1,80}"|\\?[A-Za-z_][\w.-]{0,80})`;
const TOKENS = new RegExp(String.raw`\\[^]|(?<![^\s;&|(])#|\$?'|${ARITHMETIC}|<<<|${HEREDOC}|["()\n]`, "g");
const DOUBLE_QUOTED_STOPS = /\\[^]|"|\$\(/g;
const SINGLE_QUOTED_STOPS = /'/g;
const ANSI_QUOTED_STOPS = /\\[^]|'/g;

export function lexShell(cursor: Cursor): void {
  const nested = new Interpolations();
  const heredocs: string[] = [];
  for (let token = cursor.next(TOKENS); token; token = cursor.next(TOKENS)) {
    if (token === "\n") for (const delimiter of heredocs.splice(0)) heredoc(cursor, delimiter);
    else if (token === "#") cursor.lineComment();
    else if (token === "'") cursor.string(SINGLE_QUOTED_STOPS);
    else if (token === "$'") cursor.string(ANSI_QUOTED_STOPS);
    else if (token === "(") nested.open();
    else if (token === '"' || (token === ")" && nested.close())) {
      if (cursor.string(DOUBLE_QUOTED_STOPS) === "$(") nested.enter();
    } else if (token.startsWith("<<") && token !== "<<<") heredocs.push(token.replace(/^<<[-~]?\s*|["'\\]/g, ""));
  }
}

/** The delimiter may be indented, as it is in a fenced block inside a list. */
function heredoc(cursor: Cursor, delimiter: string): void {
  const { text, index: from } = cursor;
  while (cursor.index < text.length && text.slice(cursor.index, cursor.endOfLine()).trim() !== delimiter)
    cursor.index = Math.min(text.length, cursor.endOfLine() + 1);
  cursor.spans.push({ kind: "string", from, to: cursor.index });
  cursor.index = Math.min(text.length, cursor.endOfLine() + 1);
}
