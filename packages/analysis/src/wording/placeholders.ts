import {
  cachedView,
  type Markdown,
  type MarkdownNode,
  type Prose,
  type Match,
  type Passage,
  type Skill,
} from "@skillcheck/core";
import { isEnglish } from "./language.js";
import { placeTest } from "./places.js";
import { isQuoted } from "./quotation.js";

const MARKER_HINT = /TODO|[Tt]odo:|FIXME|TBD|XXX|PLACEHOLDER\]/;
const TEXT_HINT =
  /lorem ipsum|replace (?:this|with)|(?:ions?|ent|ext|les?|eps|goes| go) (?:here|below)|coming soon|to be (?:written|added|completed|filled)|in later|placeholder text/i;
const MARKER = /\b(?:TODO|FIXME|TBD|XXX|[Tt]odo(?=:)|(?<=\[)PLACEHOLDER(?=\]))\b/;
const TEMPLATE_TEXT =
  /\blorem ipsum dolor\b|(?<=^[\s#*_[(<]{0,9})(?:lorem ipsum|replace (?:this )?with (?:an? |the |your )?(?:description|actual|real|first main)|replace this (?:text|section|paragraph|line)|(?:insert|add|write|put) (?:your |the |an? )?(?:\w+ ){0,2}(?:instructions|description|content|text|examples?|steps) (?:here|below(?=\W*$))|(?:your |the )?(?:skill )?(?:instructions|description|content|text|examples?) (?:go|goes) here|your (?:skill )?(?:instructions|description|content|text) here|(?:coming soon|(?:(?:this|the) (?:section|part) (?:is )?(?:yet |still )?)?to be (?:written|added|completed|filled in)|fill (?:this )?in later|placeholder text)(?=\W*$))/im;

/** What an author left to be written later, in the description and the body. Talk about a TODO is not one. */
export const findPlaceholders: (skill: Skill) => readonly Passage[] = cachedView((skill: Skill) => {
  const { description, body } = skill;
  const inDescription = description ? placeholdersIn(description) : [];
  if (!mayHoldSome(body.passage)) return inDescription;
  const comments = body.nodes("html").map((node) => body.passageOf(node));
  const prose = body.prose
    .filter((each) => each.node.type !== "tableCell" && mayHoldSome(each.passage) && !isStatus(body, each))
    .map(({ passage }) => passage);
  const inBody = [...prose, ...comments].flatMap(placeholdersIn);
  if (inBody.length === 0) return inDescription;
  const templates = body.sections.filter(({ title, depth }) => depth > 1 && /template|output format/i.test(title));
  const isInTemplate = placeTest(templates.map(({ content }) => content));
  return [...inDescription, ...inBody.sort((a, b) => a.at.start - b.at.start).filter((found) => !isInTemplate(found))];
});

function mayHoldSome({ text }: Passage): boolean {
  return MARKER_HINT.test(text) || TEXT_HINT.test(text);
}

function placeholdersIn(passage: Passage): Passage[] {
  if (!mayHoldSome(passage) || !isEnglish(passage.text)) return [];
  const found =
    passage.findAll(MARKER).find(isLeftIn) ?? passage.findAll(TEMPLATE_TEXT).find((text) => !isQuoted(text));
  return found ? [found] : [];
}

const OPENS = /(?:^(?:#{1,6} )?|\n|[.!?:] |<!--|[[(])[\s*_>]{0,6}$/;
const TOLD_TO_WRITE = /\b(?:write|put|use|say|enter|mark|as|with|for|status|like)\W{1,4}$/i;
const NOTE_FOLLOWS =
  /^(?:\([^)\n]{1,30}\))?[*_]{0,2}(?::| [-–—] |[.*_\])]{0,4} ?(?:$|\n|-->)| (?:add|write|fill|describe|finish|fix|document|explain|update|replace|complete)\b)/i;
const DEFINITION_FOLLOWS = /^[\s*_:–—-]{1,6}(?:marks|means|indicates|flags|denotes|signals|used|for)\b/i;

/** A note opens its line or its sentence, and is followed by what is left to do, or by nothing. */
function isLeftIn(marker: Match): boolean {
  const { before, after } = marker;
  if (TOLD_TO_WRITE.test(before) || DEFINITION_FOLLOWS.test(after) || isQuoted(marker)) return false;
  return OPENS.test(before) && NOTE_FOLLOWS.test(after);
}

/** "TODO" beside "DONE" is a status. */
function isStatus(body: Markdown, { node }: Prose): boolean {
  const item = body.parentOf(node);
  const list = item?.type === "listItem" ? body.parentOf(item) : undefined;
  return list !== undefined && listsStatuses(list, body);
}

const listsStatuses = cachedView((list: MarkdownNode, body: Markdown) =>
  /\b(?:DONE|DOING|IN.PROGRESS)\b/.test(body.passageOf(list).text),
);
