import { cachedView, contains, type Match, type Passage, type Skill } from "@skillcheck/core";
import { isEnglish } from "./language.js";
import { isQuoted } from "./quotation.js";

const HINT =
  /TODO|FIXME|TBD|XXX|lorem ipsum|replace (?:this|with|me)|insert |goes here|your [\w ]{1,30} here|coming soon|to be (?:written|added|completed|filled)|fill (?:this )?in|placeholder/i;
const MARKER = /\b(?:TODO|FIXME|TBD|XXX)\b/;
const TEMPLATE_TEXT =
  /\blorem ipsum dolor\b|(?<=^[\s#*_[(<]{0,9})(?:lorem ipsum|replace (?:this )?with (?:an? |the |your )?(?:description|actual|real|first main)|replace this (?:text|section|paragraph|line)|(?:insert|add|write|put) (?:your |the |an? )?(?:\w+ ){0,2}(?:instructions|description|content|text|examples?|steps) (?:here|below(?=\W*$))|(?:your |the )?(?:skill )?(?:instructions|description|content|text|examples?) (?:go|goes) here|your (?:skill )?(?:instructions|description|content|text) here|(?:coming soon|to be (?:written|added|completed|filled in)|fill (?:this )?in later|placeholder text)(?=\W*$))/im;

/** What an author left to be written later, in the description and the body. Talk about a TODO is not one. */
export const findPlaceholders: (skill: Skill) => readonly Passage[] = cachedView((skill: Skill) => {
  const { description, body } = skill;
  const inDescription = description ? placeholdersIn(description) : [];
  if (!HINT.test(body.text)) return inDescription;
  const comments = body.nodes("html").map((node) => body.passageOf(node));
  const prose = body.prose.filter(({ node }) => node.type !== "tableCell").map(({ passage }) => passage);
  const inBody = [...prose, ...comments].flatMap(placeholdersIn);
  const templates = body.sections.filter(({ title, depth }) => depth > 1 && /template|output format/i.test(title));
  const meant = inBody.filter((found) => !templates.some(({ content }) => contains(content, found)));
  return [...inDescription, ...meant.sort((a, b) => a.at.start - b.at.start)];
});

function placeholdersIn(passage: Passage): Passage[] {
  if (!HINT.test(passage.text) || !isEnglish(passage.text)) return [];
  const found =
    passage.findAll(MARKER).find(isLeftIn) ?? passage.findAll(TEMPLATE_TEXT).find((text) => !isQuoted(text));
  return found ? [found] : [];
}

/** A note opens its line or its sentence, and is followed by what is left to do, or by nothing. */
function isLeftIn(marker: Match): boolean {
  const { before, after } = marker;
  const opens = /(?:^|\n|[.!?:] |<!--|[[(])[\s*_>]{0,6}$/.test(before) || /^#{1,6} [*_]{0,2}$/.test(before);
  const isNote =
    /^(?:\([^)\n]{1,30}\))?(?::| [-–—] |\.?[*_\]]{0,3} ?(?:$|\n|-->)| (?:add|write|fill|describe|finish|fix|document|explain|update|replace|complete)\b)/i.test(
      after,
    );
  return opens && isNote && !isQuoted(marker);
}
