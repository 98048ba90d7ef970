import { defineRule, plural, type Markdown, type MarkdownNode, type Placed } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { isParsedAsMeant } from "../fences.js";

/** The spacing used at one place. Places are compared only with others of the same group. */
interface Habit {
  readonly at: Placed;
  readonly group: string;
  readonly width: number;
}

export const inconsistentSpacing = defineRule({
  name: "inconsistent-spacing",
  severity: "suggestion",
  summary: "Lists are indented alike, and headings are spaced alike.",
  why: "Uneven spacing still renders, but an agent reads the source, where it suggests a structure that is not there. Any habit will do if the body keeps to it.",
  help: "Space it like the rest of the body.",
  ...houseStyle("formatting"),
  needs: "text",
  messages: {
    indent: ({ width, usual }: { width: number; usual: number }) =>
      `This list item is indented by ${plural(width, "space")}, and others like it by ${usual}.`,
    above: ({ width, usual }: { width: number; usual: number }) =>
      `This heading has ${plural(width, "blank line")} above it, and others like it have ${usual}.`,
    below: ({ width, usual }: { width: number; usual: number }) =>
      `This heading has ${plural(width, "blank line")} below it, and others like it have ${usual}.`,
  },
  check({ skill: { body }, report }) {
    const habits = { indent: indentsOf(body), above: gapsOf(body, "above"), below: gapsOf(body, "below") };
    for (const kind of ["indent", "above", "below"] as const) {
      const odd = firstOddOne(habits[kind].filter(({ at }) => isParsedAsMeant(body, at)));
      if (odd) report(kind, odd.at, odd);
    }
  },
  examples: {
    valid: [
      { title: "Under bullets and under numbers", more: "- Wales\n  - Tenby\n\nThen:\n\n1. Kent\n   - Dover" },
      { title: "Tight throughout", more: "## Wales\nTenby.\n\n## Kent\nDover." },
    ],
    invalid: [
      { title: "Two and four spaces", more: "- Wales\n  - Tenby\n- Kent\n    - Dover", marks: "- Dover" },
      { title: "A cramped heading", more: "## Wales\n\nTenby.\n## Kent\n\nDover.", marks: "## Kent", says: "above" },
      {
        title: "A gap that is left out",
        more: "## Wales\n\nTenby.\n\n## Kent\nDover.",
        marks: "## Kent",
        says: "below",
      },
    ],
  },
});

function indentsOf(body: Markdown): Habit[] {
  const markerOf = (item: MarkdownNode): { column: number; at: Placed } => {
    const written = body.passageOf(item);
    const [line = written] = written.slice(0, 200).lines();
    return { column: (item.position?.start.column ?? 1) + line.text.search(/\S/), at: line.trim() };
  };
  return body.nodes("list").flatMap((list) => {
    const parent = body.parentOf(list);
    if (parent?.type === "root" && !list.ordered) {
      return list.children
        .map(markerOf)
        .map(({ column, at }) => ({ at, group: `list ${list.position?.start.line}`, width: column - 1 }));
    }
    if (parent?.type !== "listItem") return [];
    // A wider marker, as in "10.", calls for a deeper indent.
    const group = `under ${body.passageOf(parent).text.trimStart().search(/\s/)}`;
    const { column: base } = markerOf(parent);
    return list.children.map(markerOf).map(({ column, at }) => ({ at, group, width: column - base }));
  });
}

function gapsOf(body: Markdown, side: "above" | "below"): Habit[] {
  const blocks = body.nodes("root")[0]?.children ?? [];
  return blocks.flatMap((heading, index) => {
    const other = blocks[side === "above" ? index - 1 : index + 1];
    if (heading.type !== "heading" || !other || other.type === "html") return [];
    const [upper, lower] = side === "above" ? [other, heading] : [heading, other];
    const lastLine = (upper.position?.start.line ?? 0) + body.passageOf(upper).text.trimEnd().split("\n").length - 1;
    const group = side === "above" ? `${heading.depth}` : `${heading.depth} ${other.type}`;
    return { at: body.passageOf(heading), group, width: (lower.position?.start.line ?? 0) - lastLine - 1 };
  });
}

/** The first place that departs from what most of its group do. */
function firstOddOne(habits: readonly Habit[]): (Habit & { usual: number }) | undefined {
  const counts = new Map<string, number>();
  const commonest = new Map<string, { width: number; count: number }>();
  for (const { group, width } of habits) {
    const count = (counts.get(`${group}:${width}`) ?? 0) + 1;
    counts.set(`${group}:${width}`, count);
    if (count > (commonest.get(group)?.count ?? 0)) commonest.set(group, { width, count });
  }
  return habits
    .map((habit) => ({ ...habit, usual: commonest.get(habit.group)?.width ?? habit.width }))
    .find(({ width, usual }) => width !== usual);
}
