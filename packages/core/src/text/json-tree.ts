import { parseTree, type Node, type ParseError } from "jsonc-parser";

/** The parser recurses, so a text that opens more brackets in a row than any manifest needs is left alone. */
const MOST_DEPTH = 500;

/**
 * As much of a JSON text as can be made out, with offsets. Whatever strict JSON forbids, comments and trailing commas
 * included, is added to `errors`. Undefined for a text that is empty or nested too deeply.
 */
export function jsonTreeOf(text: string, errors: ParseError[] = []): Node | undefined {
  return isTooDeep(text) ? undefined : parseTree(text, errors, { disallowComments: true });
}

function isTooDeep(text: string): boolean {
  let depth = 0;
  for (const bracket of text.replace(/"(?:[^"\\\n]|\\.)*"?|[^"[\]{}]+/g, "")) {
    depth = bracket === "[" || bracket === "{" ? depth + 1 : Math.max(0, depth - 1);
    if (depth > MOST_DEPTH) return true;
  }
  return false;
}

/** The value of an object's key. If the key is repeated, the last one wins. */
export function memberOf(node: Node | undefined, key: string): Node | undefined {
  if (node?.type !== "object") return undefined;
  return node.children?.findLast(({ children }) => children?.[0]?.value === key)?.children?.[1];
}

/** A string, or the strings of a list. */
export function stringsOf(node: Node | undefined): string[] {
  const items = node?.type === "array" ? (node.children ?? []) : node ? [node] : [];
  return items.filter(({ type }) => type === "string").map(({ value }) => String(value));
}
