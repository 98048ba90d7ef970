import type { Match, Place, Skill } from "@skillcheck/core";

/** What stands before a match on its line. */
export function lineBefore({ before }: Match): string {
  return before.slice(before.lastIndexOf("\n") + 1);
}

/** The last characters of a file's text before a place in it. */
export function textBefore({ text }: { readonly text: string }, { start }: Place, length: number): string {
  return text.slice(Math.max(0, start - length), start);
}

/** What stands before a match in its sentence, which may be wrapped. */
export function sentenceBefore({ before }: Pick<Match, "before">): string {
  return before.split(/(?<!\b(?:e\.g|i\.e|\d))[.!?]\**\s|\n\s*(?:\n|(?=[-*+|#]|\d+\.))/).at(-1) ?? "";
}

/** What follows a match in its sentence. */
export function sentenceAfter({ after }: Match): string {
  return after.split(/[.!?]\s|\n\s*(?:[-*+|#\n]|\d+\.)/, 1)[0] ?? "";
}

/** The heading of the section that holds something in the body. */
export function headingAbove({ body }: Skill, { match }: { readonly match: Match }): string {
  const headings = body.nodes("heading").map((node) => body.passageOf(node));
  return headings.findLast(({ at }) => at.start < match.at.start)?.text ?? "";
}

/** Items by a key, each group in the text's order. */
export function groupedBy<Item>(
  items: readonly Item[],
  keyOf: (item: Item, index: number) => string,
): [Item, ...Item[]][] {
  const groups = new Map<string, [Item, ...Item[]]>();
  for (const [index, item] of items.entries()) {
    const key = keyOf(item, index);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return [...groups.values()];
}
