import GithubSlugger from "github-slugger";
import type { Code, Heading, Nodes, Paragraph, Parents, TableCell } from "mdast";
import { Passage, type Place } from "../text/passage.js";
import type { Markdown } from "./markdown.js";

export interface Prose {
  readonly node: Paragraph | Heading | TableCell;
  readonly at: Place;
  /** The source with each code span turned into backticks, and tags and link targets into blanks. */
  readonly passage: Passage;
  /** As written. `source.within(match)` gives back the code that a match in `passage` covers. */
  readonly source: Passage;
}

export interface Section {
  readonly node: Heading;
  readonly title: string;
  readonly depth: number;
  /** The heading. */
  readonly at: Place;
  /** All below the heading, with its subsections. */
  readonly content: Passage;
}

export interface CodeBlock {
  readonly node: Code;
  /** The opening fence's line, or an indented block's first. */
  readonly at: Place;
  /** In lower case; empty where none is named. */
  readonly language: string;
  /** The opening backticks or tildes; empty for an indented block. */
  readonly fence: string;
  readonly isClosed: boolean;
  /** The lines between the fences, as written: inside a list they keep their indentation. */
  readonly content: Passage;
}

/** A node's words, without its markup. */
export function plainTextOf(node: Nodes): string {
  if ("children" in node) return node.children.map(plainTextOf).join("");
  return node.type === "text" || node.type === "inlineCode" ? node.value : "";
}

export function proseOf(markdown: Markdown): Prose[] {
  return markdown.nodes("paragraph", "heading", "tableCell").map((node) => {
    const source = markdown.passageOf(node);
    const offset = node.position?.start.offset ?? 0;
    let text = "";
    for (const [start, end, filler] of blanksIn(node, markdown.text, [])) {
      const from = Math.max(text.length, start - offset);
      text += source.text.slice(text.length, from) + filler.repeat(Math.max(0, end - offset - from));
    }
    const passage = text === "" ? source : new Passage(text + source.text.slice(text.length), source.at);
    return { node, at: source.at, passage, source };
  });
}

type Blank = readonly [start: number, end: number, filler: string];

/** Appends to `blanks` the ranges of a node that are not prose, in text order. */
function blanksIn({ children }: Parents, text: string, blanks: Blank[]): Blank[] {
  for (const child of children) {
    if (child.type === "text") continue;
    const [start, end] = [child.position?.start.offset ?? 0, child.position?.end.offset ?? 0];
    const isBareUrl = child.type === "link" && text[start] !== "[";
    if (child.type === "inlineCode") blanks.push([start, end, "`"]);
    else if (isBareUrl || child.type === "html" || child.type === "image") blanks.push([start, end, " "]);
    else if ("children" in child) {
      blanksIn(child, text, blanks);
      const labelEnd = child.type === "link" ? child.children.at(-1)?.position?.end.offset : undefined;
      if (labelEnd !== undefined) blanks.push([labelEnd + 1, end, " "]);
    }
  }
  return blanks;
}

export function sectionsOf(markdown: Markdown): Section[] {
  const nextStartByDepth = Array.from({ length: 7 }, () => markdown.passage.at.end);
  return markdown
    .nodes("heading")
    .toReversed()
    .map((node) => {
      const { at } = markdown.passageOf(node);
      const content = markdown.passage.within({ ...at, start: at.end, end: nextStartByDepth[node.depth] ?? at.end });
      nextStartByDepth.fill(at.start, node.depth);
      return { node, title: plainTextOf(node).trim(), depth: node.depth, at, content };
    })
    .reverse();
}

export function codeBlocksOf(markdown: Markdown): CodeBlock[] {
  return markdown.nodes("code").map((node) => {
    const written = markdown.passageOf(node);
    const fence = /^ {0,3}(`{3,}|~{3,})/.exec(written.text)?.[1] ?? "";
    const firstBreak = written.text.includes("\n") ? written.text.indexOf("\n") : written.text.length;
    const lastBreak = written.text.lastIndexOf("\n");
    const lastLine = lastBreak === -1 ? "" : written.text.slice(lastBreak).replace(/[\s>]/g, "");
    const hasClosingFence = lastLine.startsWith(fence) && /^(?:`+|~+)$/.test(lastLine);
    return {
      node,
      at: written.slice(0, firstBreak).at,
      language: node.lang?.toLowerCase() ?? "",
      fence,
      isClosed: fence === "" || hasClosingFence,
      content: fence === "" ? written : written.slice(firstBreak + 1, hasClosingFence ? lastBreak : undefined),
    };
  });
}

export function inlineCodeOf(markdown: Markdown): Passage[] {
  return markdown.nodes("inlineCode").map((node) => {
    const written = markdown.passageOf(node);
    const backticks = written.text.search(/[^`]/);
    return written.slice(backticks, written.text.length - backticks).trim();
  });
}

export function anchorsOf(markdown: Markdown): Set<string> {
  const slugger = new GithubSlugger();
  const explicit = markdown.passage.findAll(/(?:\s(?:id|name)=["']|\{#)(?<anchor>[^"'}\s]{1,200})/);
  return new Set([
    ...markdown.nodes("heading").map((heading) => slugger.slug(plainTextOf(heading))),
    ...explicit.map(({ groups }) => groups["anchor"]?.toLowerCase() ?? ""),
  ]);
}
