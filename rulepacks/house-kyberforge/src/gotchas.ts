import { cachedView, contains, spanning } from "@skillcheck/core";
import type { Markdown, MarkdownNode, Passage, Section } from "@skillcheck/core";

export interface Gotchas {
  readonly section: Section;
  readonly entries: readonly Passage[];
}

const TITLE = /^(?!step\b)(?:\S+\s+){0,4}?\W{0,3}gotchas?\b/i;
/** Up to this many subheadings over plain lists are groups of entries. With more, each subheading is an entry. */
const MAX_GROUPS = 4;

/** The sections of a body that are headed Gotchas. A title such as "Spark gotchas" names the skill, not a section. */
export const gotchasOf = cachedView((body: Markdown): Gotchas[] => {
  if (!/gotcha/i.test(body.text)) return [];
  const outermost: Section[] = [];
  for (const [index, section] of body.sections.entries()) {
    const isTitle = index === 0 && section.depth === 1 && !/^gotchas$/i.test(section.title);
    const previous = outermost.at(-1);
    if (isTitle || (previous && contains(previous.content, section))) continue;
    if (TITLE.test(section.title.slice(0, 200))) outermost.push(section);
  }
  const blocks = body.nodes("root")[0]?.children ?? [];
  const indexes = new Map(blocks.map((block, index) => [block, index]));
  return outermost.map((section) => {
    const own: MarkdownNode[] = [];
    for (let index = (indexes.get(section.node) ?? blocks.length) + 1; ; index++) {
      const block = blocks[index];
      if (!block || !contains(section.content, body.passageOf(block))) break;
      own.push(block);
    }
    return { section, entries: entriesAmong(body, own) };
  });
});

/** An entry is a subsection, a list item, a table row or a paragraph, whichever the section is made of. */
function entriesAmong(body: Markdown, blocks: readonly MarkdownNode[]): Passage[] {
  const depth = blocks.find((block) => block.type === "heading")?.depth;
  const onlyGroupsLists =
    blocks.filter(({ type }) => type === "heading").length <= MAX_GROUPS &&
    blocks.every(({ type }) => type === "heading" || type === "list" || type === "thematicBreak");
  if (depth !== undefined && !onlyGroupsLists) {
    const starts = blocks.flatMap((block, index) => (block.type === "heading" && block.depth <= depth ? index : []));
    return starts.flatMap((start, index) => {
      const [first, last] = [blocks[start], blocks[(starts[index + 1] ?? blocks.length) - 1]];
      return first && last ? body.passage.within(spanning(body.passageOf(first), body.passageOf(last))) : [];
    });
  }
  const items = blocks.flatMap((block): MarkdownNode[] => {
    if (block.type === "list") return block.children;
    return block.type === "table" ? block.children.slice(1) : [];
  });
  const entries = items.length > 0 ? items : blocks.filter(({ type }) => type === "paragraph");
  return entries.map((entry) => body.passageOf(entry).trim());
}

export function gotchaEntriesOf(body: Markdown): Passage[] {
  return gotchasOf(body).flatMap(({ entries }) => entries);
}
