import { Interpolations, type Cursor } from "../cursor.js";

const TOKENS = /^#!|\/[/*]?|["'`]/g;
const TOKENS_IN_TEMPLATE = /\/[/*]?|["'`{}]/g;
const STRING_STOPS: Readonly<Record<string, RegExp>> = { '"': /\\[^]|["\n]/g, "'": /\\[^]|['\n]/g };
const TEMPLATE_STOPS = /\\[^]|`|\$\{/g;
const REGEX_STOPS = /\\.|[/[\]\n]/g;
/** A slash after a value divides. Only where a value is due does it open a regular expression. */
const VALUE_IS_DUE = /(?:^|[(,=:[!&|?{;*%>~^]|(?<![+-])[+-]|\b(?:return|typeof|case|in|of|void|yield|await|else))$/;

export function lexJavaScript(cursor: Cursor): void {
  const nested = new Interpolations();
  const next = (): string => cursor.next(nested.isInside ? TOKENS_IN_TEMPLATE : TOKENS);
  let noRegexBefore = 0;
  for (let token = next(); token; token = next()) {
    const stops = STRING_STOPS[token];
    if (stops) cursor.string(stops);
    else if (token === "//" || token === "#!") cursor.lineComment();
    else if (token === "/*") cursor.blockComment("*/");
    else if (token === "{") nested.open();
    else if (token === "/") {
      if (cursor.start < noRegexBefore || !VALUE_IS_DUE.test(cursor.before(80).trimEnd().slice(-8))) continue;
      // One failed search to the end of a line is enough; repeating it would take quadratic time.
      if (!regexLiteral(cursor)) noRegexBefore = cursor.endOfLine();
    } else if ((token === "`" || nested.close()) && cursor.string(TEMPLATE_STOPS) === "${") nested.enter();
  }
}

function regexLiteral(cursor: Cursor): boolean {
  const from = cursor.index;
  let isInClass = false;
  for (let stop = cursor.next(REGEX_STOPS); stop && stop !== "\n"; stop = cursor.next(REGEX_STOPS)) {
    if (stop === "[" || stop === "]") isInClass = stop === "[";
    if (stop !== "/" || isInClass) continue;
    cursor.spans.push({ kind: "string", from, to: cursor.start });
    return true;
  }
  cursor.index = from;
  return false;
}
