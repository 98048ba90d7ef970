import { cachedView, placeOf, type CodeBlock, type Markdown, type Placed } from "@skillcheck/core";

export interface BrokenFence {
  readonly outer: CodeBlock;
  readonly inner: Placed;
}

const TAGGED_OPENER = /^ {0,3}(?<fence>`{3,}|~{3,}) ?[a-z][^`\n]*$/gim;

/**
 * The first code block that is closed too early by a fence inside it. After it, code is parsed as prose and prose as
 * code.
 */
export const brokenFenceOf = cachedView((markdown: Markdown): BrokenFence | undefined => {
  for (const [index, outer] of markdown.codeBlocks.entries()) {
    if (outer.fence === "" || !outer.isClosed || isStrayEnd(markdown, index)) continue;
    const inner = taggedOpenerIn(outer) ?? bareOpenerIn(markdown, outer, markdown.codeBlocks[index + 1]);
    if (inner) return { outer, inner };
  }
  return undefined;
});

/**
 * Whether an untagged opening fence is really the end of an earlier block: a blank line follows it, or code or an
 * unclosed block comes before it.
 */
function isStrayEnd(markdown: Markdown, index: number): boolean {
  const block = markdown.codeBlocks[index];
  if (!block || block.fence === "" || block.language !== "") return false;
  if (markdown.codeBlocks[index - 1]?.isClosed === false) return true;
  const { content, at } = block;
  const above = markdown.passage.within({ ...at, start: at.start - 200, end: at.start }).text;
  return /^[ \t]*\n/.test(content.text) || /[;{}]\n[ \t]*$/.test(above);
}

function taggedOpenerIn({ node, fence, content }: CodeBlock): Placed | undefined {
  // The node's value has lost the indentation of the list around it, so it shows which fences count.
  const opener = [...node.value.matchAll(TAGGED_OPENER)].findLast(({ groups }) => groups?.["fence"]?.startsWith(fence));
  return opener && content.findAll(opener[0].trim()).at(-1);
}

/**
 * An untagged inner fence is parsed as the end of the outer block. The sign of one is text that touches both it and
 * the next untagged fence.
 */
function bareOpenerIn(markdown: Markdown, outer: CodeBlock, next: CodeBlock | undefined): Placed | undefined {
  if (!/^(?:markdown|mdx?)$/.test(outer.language) || next?.fence !== outer.fence || next.language !== "") return;
  const whole = markdown.passageOf(outer.node);
  const between = markdown.passage.within({ ...whole.at, start: whole.at.end, end: next.at.start }).text.split("\n");
  const [first = "", last = ""] = [between[1]?.trim(), between.at(-2)?.trim()];
  const isTight = between.length > 2 && first !== "" && last !== "" && !/:\**$/.test(last);
  return isTight ? whole.lines().at(-1)?.trim() : undefined;
}

const firstMisreadBlockOf = cachedView((markdown: Markdown): CodeBlock | undefined => {
  const broken = brokenFenceOf(markdown)?.outer;
  return markdown.codeBlocks.find((block, index) => block === broken || isStrayEnd(markdown, index));
});

/** Whether a place is parsed as its author meant. Text after a broken fence is not, so rules should not report it. */
export function isParsedAsMeant(markdown: Markdown, placed: Placed): boolean {
  const misread = firstMisreadBlockOf(markdown);
  return !misread || placeOf(placed).start < misread.at.start;
}
