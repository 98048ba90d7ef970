import { parser } from "@lezer/python";
import type { Range } from "../builder.js";
import { Refusal, tooDeep } from "../refusal.js";

/** A node of Lezer's grammar. Keywords and punctuation are children too, named as they are written. */
export interface PythonNode extends Range {
  readonly type: string;
  readonly children: PythonNode[];
}

/** Lezer flattens what lies deeper than 2,500 nodes. */
const MAX_DEPTH = 2000;

/** Valid Python that the grammar lacks, and what it is given in its place. The length stays, so offsets hold. */
const RESPELLINGS: readonly (readonly [RegExp, string])[] = [
  // A float that ends in its point: `400.`
  [/(?<=\b\d{1,30})\.(?![\w.])/g, "0"],
  // A backslash before a brace in an f-string: `rf"\{{"`
  [/\\(?=\{)/g, "_"],
  // A `yield` without a value
  [/\byield(?=[ \t]{0,80}(?:[\n#;)]|$))/g, "None "],
];

/** Lets a snippet that is indented as a whole stand as a block. */
const BLOCK_OPENER = "if 1:\n";

export function parsePython(text: string): { script: PythonNode; comments: Range[] } {
  const opener = /^([ \t]*)[^\s#]/m.exec(text)?.[1] ? BLOCK_OPENER : "";
  const respelt = RESPELLINGS.reduce((result, [pattern, spelling]) => result.replace(pattern, spelling), text);
  const cursor = strictTreeOf(`${opener}${respelt}\n`, opener.length).cursor();
  const comments: Range[] = [];
  const read = (depth: number): PythonNode => {
    const [from, to] = [Math.max(0, cursor.from - opener.length), Math.max(0, cursor.to - opener.length)];
    if (depth > MAX_DEPTH || cursor.type.isError) throw tooDeep(from);
    const node: PythonNode = { type: cursor.name, from, to, children: [] };
    if (!cursor.firstChild()) return node;
    do {
      const child = read(depth + 1);
      (child.type === "Comment" ? comments : node.children).push(child);
    } while (cursor.nextSibling());
    cursor.parent();
    return node;
  };
  const script = read(0);
  return {
    script: (opener && script.children.length === 1 && script.children[0]?.children.at(-1)) || script,
    comments,
  };
}

function strictTreeOf(text: string, start: number): ReturnType<typeof parser.parse> {
  try {
    return parser.configure({ strict: true }).parse(text);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw tooDeep(0);
    throw new Refusal("syntax", "Invalid syntax", Number(/\d+/.exec(error.message)?.[0] ?? start) - start);
  }
}

/** Parts the nodes at each separator, such as a comma. Empty groups are dropped. */
export function split(nodes: readonly PythonNode[], separator: string): PythonNode[][] {
  const groups: PythonNode[][] = [[]];
  for (const node of nodes) {
    if (node.type === separator) groups.push([]);
    else groups.at(-1)!.push(node);
  }
  return groups.filter((group) => group.length > 0);
}

/** What stands between a node's brackets. */
export const inside = (node: PythonNode): PythonNode[] => node.children.slice(1, -1);

export const childOf = (node: PythonNode, type: string): PythonNode | undefined =>
  node.children.find((child) => child.type === type);

export const rangeOf = (nodes: readonly Range[]): Range => ({ from: nodes[0]?.from ?? 0, to: nodes.at(-1)?.to ?? 0 });
