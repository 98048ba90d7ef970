import { Interpolations, type Cursor } from "../cursor.js";

const TOKENS = /`[^]|<#|(?<![^\s;|(){}])#|@["'](?=[ \t]{0,80}\n)|["'()]/g;
const DOUBLE_QUOTED_STOPS = /`[^]|"|\$\(/g;
const LITERAL_STOPS: Readonly<Record<string, RegExp>> = { "'": /'/g, "@'": /\n[ \t]*'@/g, '@"': /\n[ \t]*"@/g };

export function lexPowerShell(cursor: Cursor): void {
  const nested = new Interpolations();
  for (let token = cursor.next(TOKENS); token; token = cursor.next(TOKENS)) {
    const stops = LITERAL_STOPS[token];
    if (stops) cursor.string(stops);
    else if (token === "#") cursor.lineComment();
    else if (token === "<#") cursor.blockComment("#>");
    else if (token === "(") nested.open();
    else if (token === '"' || (token === ")" && nested.close())) {
      if (cursor.string(DOUBLE_QUOTED_STOPS, "`") === "$(") nested.enter();
    }
  }
}
