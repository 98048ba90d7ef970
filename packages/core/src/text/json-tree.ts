import { parseTree, type Node, type ParseError } from "jsonc-parser";

/** The parser recurses, so a text that opens more brackets in a row than any manifest needs is left alone. */
const MOST_DEPTH = 500;
const LONG = 10_000;

/** A marketplace is read by discovery and then by the rules, and a long one is a good part of a check of one skill. */
let lastLong: { readonly text: string; readonly root: Node | undefined; readonly errors: ParseError[] } | undefined;

/**
 * As much of a JSON text as can be made out, with offsets. Whatever strict JSON forbids, comments and trailing commas
 * included, is added to `errors`. Undefined for a text that is empty or nested too deeply.
 */
export function jsonTreeOf(text: string, errors: ParseError[] = []): Node | undefined {
  let parsed = lastLong;
  if (parsed?.text !== text) {
    const found: ParseError[] = [];
    const root = isTooDeep(text) ? undefined : parseTree(text, found, { disallowComments: true });
    parsed = { text, root, errors: found };
    if (text.length > LONG) lastLong = parsed;
  }
  for (const error of parsed.errors) errors.push(error);
  return parsed.root;
}

function isTooDeep(text: string): boolean {
  if ((text.match(/[[{]/g)?.length ?? 0) <= MOST_DEPTH) return false;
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
