import {
  cachedView,
  type Markdown,
  type MarkdownNode,
  type Prose,
  type Match,
  type Passage,
  type Skill,
} from "@skillcheck/core";
import { definePatterns, pattern } from "../patterns/index.js";
import { isEnglish } from "./language.js";
import { placeTest } from "./places.js";
import { proseFor } from "./prose.js";
import { isQuoted } from "./quotation.js";

const MARKERS = definePatterns({
  "a marker": { pattern: /\b(?:TODO|FIXME|TBD|[Tt]odo(?=:))\b/, example: ["TODO", "todo: add tides"] },
  "a placeholder in brackets": { pattern: /(?<=\[)PLACEHOLDER(?=\])/, example: "[PLACEHOLDER]" },
});

const LINE_START = /\b(?<=(?<![^\n])[\s#*_[(<]{0,9})/;
const LINE_END = /(?=\W*(?![^\n]))/;
const CONTENT = /instructions|description|content|text/;
const TEMPLATE_TEXT = definePatterns({
  "lorem ipsum": {
    pattern: pattern`\blorem ipsum dolor\b|${LINE_START}lorem ipsum${LINE_END}`,
    example: "Lorem ipsum",
  },
  "replace with the real thing": {
    pattern: pattern`${LINE_START}replace (?:this )?with (?:an? |the |your )?description`,
    example: "Replace with a description of the skill.",
  },
  "a slot that asks to be replaced": {
    pattern: /(?<=(?<![^\n])[\s#*_]{0,8}[[<])replace (?:this )?with\b/i,
    example: "## [Replace with a title]",
  },
  "replace this text": {
    pattern: pattern`${LINE_START}replace this (?:text|section|paragraph|line)`,
    example: "Replace this paragraph.",
  },
  "write it here": {
    pattern: pattern`${LINE_START}(?:insert|add|write|put) (?:your |the |an? )?(?:\w+ ){0,2}(?:${CONTENT}|examples?|steps) (?:here|below${LINE_END})`,
    example: ["Add your steps here.", "# Insert instructions below"],
  },
  "it goes here": {
    pattern: pattern`${LINE_START}(?:your |the )?(?:skill )?(?:${CONTENT}|examples?) (?:go|goes) here`,
    example: "The description goes here.",
  },
  "your text here": { pattern: pattern`${LINE_START}your (?:skill )?${CONTENT} here`, example: "Your content here" },
  "to be written": {
    pattern: pattern`${LINE_START}(?:(?:this|the) (?:section|part) (?:is )?(?:yet |still )?)?to be (?:written|added|completed|filled in)${LINE_END}`,
    example: "This section is yet to be written.",
  },
  "a promise of more": {
    pattern: pattern`${LINE_START}(?:coming soon|fill (?:this )?in later|(?<![#*-] |[a-z,]\n\s{0,9})placeholder text)${LINE_END}`,
    example: "*Coming soon.*",
  },
});

/** What an author left to be written later, in the description and the body. Talk about a TODO is not one. */
export const findPlaceholders: (skill: Skill) => readonly Passage[] = cachedView((skill: Skill) => {
  const { description, body } = skill;
  const inDescription = description ? placeholdersIn(description) : [];
  if (!MARKERS.mayMatch(skill.main.passage) && !TEMPLATE_TEXT.mayMatch(skill.main.passage)) return inDescription;
  const comments = body
    .nodes("html")
    .map((node) => body.passageOf(node))
    .filter((comment) => !quotedCommentsOf(skill).has(comment.at.start));
  const inProse = proseFor([MARKERS, TEMPLATE_TEXT], skill, skill.main).flatMap((each) => {
    const found = each.node.type === "tableCell" ? [] : placeholdersIn(each.passage);
    return found.length > 0 && (isStatus(body, each) || isSubject(body, each)) ? [] : found;
  });
  const inBody = [...inProse, ...comments.flatMap(placeholdersIn)];
  if (inBody.length === 0) return inDescription;
  const templates = body.sections.filter(({ title, depth }) => depth > 1 && /template|output format/i.test(title));
  const isInTemplate = placeTest(templates.map(({ content }) => content));
  return [...inDescription, ...inBody.sort((a, b) => a.at.start - b.at.start).filter((found) => !isInTemplate(found))];
});

/** Where each quoted comment starts. A comment's own text does not show the quotation marks around it. */
const quotedCommentsOf = cachedView(({ main }: Skill): ReadonlySet<number> => {
  const openings = main.passage.lines().flatMap((line) => line.findAll("<!--"));
  return new Set(openings.filter(isQuoted).map(({ at }) => at.start));
});

function placeholdersIn(passage: Passage): Passage[] {
  const found =
    MARKERS.findAll(passage).find(isLeftIn) ?? TEMPLATE_TEXT.findAll(passage).find((text) => !isQuoted(text));
  return found && isEnglish(passage.text) ? [found] : [];
}

const OPENS = /(?:^(?:#{1,6} )?|\n|[.!?:] |<!--|[[(])[\s*_>]{0,6}$/;
const TOLD_TO_WRITE = /\b(?:write|put|use|say|enter|mark|as|with|for|status|like)\W{1,4}$/i;
const NOTE_FOLLOWS =
  /^(?:\([^)\n]{1,30}\))?[*_]{0,2}(?::| [-–—] |[.*_\])]{0,4} ?(?:$|\n|-->)| (?:add|write|fill|describe|finish|fix|document|explain|update|replace|complete)\b)/i;
/** "TBD" after the three words that it stands for. */
const ABBREVIATED = /\bT\w+[ -]B\w+[ -]D\w+ \($/i;
/** A title such as "TODO Update" names the skill's subject. */
const TITLE_FOLLOWS = /^ [A-Z][a-z]+$/;
const DEFINITION_FOLLOWS = /^[\s*_:–—-]{1,6}(?:marks|means|indicates|flags|denotes|signals|used|for)\b/i;

/** A note opens its line or its sentence, and is followed by what is left to do, or by nothing. */
function isLeftIn(marker: Match): boolean {
  const { before, after } = marker;
  if (TOLD_TO_WRITE.test(before) || DEFINITION_FOLLOWS.test(after) || isQuoted(marker)) return false;
  if (ABBREVIATED.test(before) || TITLE_FOLLOWS.test(after)) return false;
  return OPENS.test(before) && NOTE_FOLLOWS.test(after);
}

/** "TODO" beside "DONE" is a status. */
function isStatus(body: Markdown, { node }: Prose): boolean {
  const item = body.parentOf(node);
  const list = item?.type === "listItem" ? body.parentOf(item) : undefined;
  return list !== undefined && listsStatuses(list, body);
}

/** "Lorem ipsum" as one item among others names a kind of text, and "Coming soon" over a list heads a roadmap. */
function isSubject(body: Markdown, { node, passage }: Prose): boolean {
  if (/^(?:lorem ipsum|placeholder text)$/i.test(passage.text)) return body.parentOf(node)?.type === "listItem";
  if (!/\bcoming soon\W*$/i.test(passage.text)) return false;
  if (node.type !== "heading") {
    const blocks = body.parentOf(node)?.children ?? [];
    return /:\W*$/.test(passage.text) && blocks[blocks.indexOf(node) + 1]?.type === "list";
  }
  return body.sections.some((section) => section.node === node && section.content.text.trim() !== "");
}

const listsStatuses = cachedView((list: MarkdownNode, body: Markdown) =>
  /\b(?:DONE|DOING|IN.PROGRESS|In Progress)\b/.test(body.passageOf(list).text),
);
