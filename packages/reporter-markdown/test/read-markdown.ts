import { remarkParser } from "@skillcheck/core";

export const textOf = (node) => node.value ?? (node.children ?? []).map(textOf).join("");
export const nodesOf = (node) => [node, ...(node.children ?? []).flatMap(nodesOf)];

/** A report as a Markdown reader sees it. */
export function read(markdown: string) {
  const nodes = nodesOf(remarkParser(markdown));
  const ofType = (...types: string[]) => nodes.filter(({ type }) => types.includes(type));
  return {
    ofType,
    text: ofType("heading", "paragraph", "tableCell").map(textOf).join("\n"),
    headings: ofType("heading").map(textOf),
    tables: ofType("table").map((table) => table.children.map((row) => row.children.map(textOf))),
  };
}
