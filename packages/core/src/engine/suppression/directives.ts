import type { Skill } from "../../model/skill.js";
import type { SkillFile } from "../../model/skill-file.js";
import type { Match, Passage } from "../../text/passage.js";

/** One `skillcheck-disable`, `skillcheck-disable-next-line` or `skillcheck-enable` comment. */
export interface Directive {
  readonly action: "disable" | "disable-next-line" | "enable";
  readonly comment: Passage;
  /** The rule ids that it names. If empty, it applies to all rules. */
  readonly rules: readonly Passage[];
  readonly reason: string | undefined;
}

const WORDS = String.raw`skillcheck-(?<action>disable-next-line|disable|enable)(?![\w-]*\w)`;
const HTML_COMMENT = new RegExp(String.raw`<!--\s{0,80}${WORDS}(?<rest>[^]{0,2000}?)-->`);
/** Must be on a line of its own, so that the same words inside a string do not count. */
const LINE_COMMENT = new RegExp(String.raw`(?<=^[ \t]{0,200})(?:#|//|/\*|--)[ \t]{0,80}${WORDS}(?<rest>.*)`, "m");

export function directivesIn(skill: Skill, file: SkillFile): Directive[] {
  const content = file.longestRead;
  if (content.isBinary || !content.passage.text.includes("skillcheck-")) return [];
  if (!file.isMarkdown) return content.passage.findAll(LINE_COMMENT).map(directiveOf);

  const markdown = skill.markdownOf(file);
  // Only HTML nodes are searched: a comment in a code span or a fence is just an example.
  const inBody = markdown.nodes("html").flatMap((node) => markdown.passageOf(node).findAll(HTML_COMMENT));
  const inFrontmatter = file === skill.main ? skill.frontmatter.yaml.findAll(LINE_COMMENT) : [];
  return [...inFrontmatter, ...inBody].map(directiveOf);
}

function directiveOf(comment: Match): Directive {
  const rest = comment.group("rest") ?? comment.slice(0, 0);
  const reason = rest.find(/\s--(?:\s(?<text>[^]*))?$/);
  const names = reason ? rest.within({ ...rest.at, end: reason.at.start }) : rest;
  return {
    action: comment.groups["action"] as Directive["action"],
    comment,
    rules: names.findAll(/\w[\w/-]*/),
    reason: reason?.groups["text"]?.replace(/\*\/\s*$/, "").trim() || undefined,
  };
}
