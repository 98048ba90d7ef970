import { parseTree, type Node } from "jsonc-parser";

export function jsonOf(text: string): Node | undefined {
  try {
    return parseTree(text, [], { allowTrailingComma: true });
  } catch {
    // The parser recurses, so extreme nesting overflows the stack. The scan still reads such a file as text.
    return undefined;
  }
}

/** The values under a key of an object. There are several where the key is repeated. */
export function valuesAt(node: Node | undefined, key: string): Node[] {
  if (node?.type !== "object") return [];
  return (node.children ?? []).flatMap(({ children: [name, value] = [] }) => (name?.value === key && value) || []);
}

export function stringsIn(node: Node): string[] {
  if (node.type === "string") return [String(node.value)];
  return (node.type === "property" ? node.children?.slice(1) : node.children)?.flatMap(stringsIn) ?? [];
}

/** The text with spaces in place of the nodes, so that all else keeps its line and column. */
export function blanked(text: string, nodes: readonly Node[]): string {
  let [kept, done] = ["", 0];
  for (const { offset, length } of nodes.toSorted((a, b) => a.offset - b.offset)) {
    const end = offset + length + (/^\s*,/.exec(text.slice(offset + length, offset + length + 80))?.[0].length ?? 0);
    kept += text.slice(done, offset) + text.slice(offset, end).replace(/[^\r\n]/g, " ");
    done = end;
  }
  return kept + text.slice(done);
}
