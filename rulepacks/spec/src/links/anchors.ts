import {
  cachedView,
  isMeantToResolve,
  nearMiss,
  type Markdown,
  type Reference,
  type Skill,
  type SkillFile,
} from "@skillcheck/core";

/** On GitHub, #top and line numbers such as #L10 work without a heading. A footnote's or a tab's anchor is the renderer's. */
const NEEDS_NO_HEADING = /^(?:top|L\d+(?:-L\d+)?|fn(?:ref)?[:\d-].*|__.*)$/;

/** A page that was copied from a site keeps the link that each heading has to itself. */
const PERMALINK = /(?:^|\n)#{1,6} [^\n]*$/;

export interface DeadAnchor {
  readonly reference: Reference;
  readonly anchor: string;
  readonly linked: SkillFile;
}

/** Renderers differ in what they make of a heading's punctuation and emoji, and an agent finds the heading either way. */
const lettersOf = (anchor: string): string => anchor.toLowerCase().replace(/[^\p{L}\p{N}]/gu, "");
const looseAnchorsOf = cachedView(({ anchors }: Markdown) => new Set(Array.from(anchors, lettersOf)));

/** Whether the anchor's heading is written, but in a code block. Mostly a fence within another has upset their pairing. */
export function isInCodeBlock(anchor: string, { codeBlocks }: Markdown): boolean {
  const shown = codeBlocks.flatMap(({ content }) => content.text.match(/^#{2,6} .*/gm) ?? []);
  return shown.some((heading) => lettersOf(heading) === lettersOf(anchor));
}

/** How to mend a dead anchor: its heading may be spelt otherwise, or go on for longer. */
export function helpFor(anchor: string, { anchors }: Markdown): string {
  const longer = [...anchors].filter((each) => each.startsWith(`${anchor.toLowerCase()}-`));
  const meant = nearMiss(anchor, anchors) ?? (longer.length === 1 ? longer[0] : undefined);
  return meant === undefined ? "Link to one of its headings." : `Did you mean #${meant}?`;
}

/** A link to a heading that its file does not have. */
export function deadAnchorOf(skill: Skill, reference: Reference): DeadAnchor | undefined {
  const { anchor, target } = reference;
  const linked = anchor && target.status === "found" ? skill.file(target.path) : undefined;
  if (!anchor || !linked?.isMarkdown || NEEDS_NO_HEADING.test(anchor)) return undefined;
  if (reference.path === "" && PERMALINK.test(reference.before)) return undefined;
  const markdown = skill.markdownOf(linked);
  const isFound = markdown.anchors.has(anchor.toLowerCase()) || looseAnchorsOf(markdown).has(lettersOf(anchor));
  return isFound || markdown.tooDeepAt || linked.textGap || !isMeantToResolve(skill, reference)
    ? undefined
    : { reference, anchor, linked };
}
