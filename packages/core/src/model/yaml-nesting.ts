import { Lexer, Parser } from "yaml";

const YAML_DEPTH = 100;

/** A quick first test: each level of nesting needs at least one of these characters. */
const MANY_MARKS = new RegExp(`^(?:[^[{:?-]*[[{:?-]){${YAML_DEPTH}}`);

/** The YAML library builds its nodes by recursion, and a full call stack can abort the process instead of throwing. */
export function isNestedTooDeeply(yaml: string): boolean {
  if (!MANY_MARKS.test(yaml)) return false;
  const parser = new Parser();
  for (const lexeme of new Lexer().lex(yaml)) {
    Array.from(parser.next(lexeme));
    // The document, and the scalar at the bottom, are on the stack too.
    if (parser.stack.length > YAML_DEPTH + 2) return true;
  }
  return false;
}
