import {
  cachedView,
  contains,
  type Markdown,
  type Place,
  type Reference,
  type Skill,
  type SkillFile,
} from "@skillcheck/core";

const ENDS_IN_INNER_BLOCK = /^```\w[^`]*$(?![^])/m;
const MOST_INNER_BLOCKS = 20;
/** A quotation that opens on the line, with words in it, and is still open. */
const IN_QUOTATION = /(?:^|[\s(*_])(?:"[A-Za-z][^"\n]* `?|“[^”\n]*)$/;
const GIVEN_AS_EXAMPLE = /(?:\be\.g\.,?|^\W*example\W{0,2}:\W{0,2}) [^.!?\n]{0,40}`?$/i;
/** A quoted block under a line such as "Example answer:". */
const IN_QUOTED_EXAMPLE = /\b(?:example|sample)\b[^\n.]{0,40}:\W{0,2}\n(?:\n* {0,8}>[^\n]*(?![^\n]))+$/i;
/** A number in double brackets is a citation's link. */
const ENDS_IN_WIKI_LINK = /\[\[(?!\d+\])[^[\]\n]+\]\]\($/;
/** Chinese and Japanese have no blanks, so Markdown takes a whole phrase for a target. */
const LANGUAGE_OR_WORDS = /^(?:[A-Z]{2}|[a-z]{2}-[A-Z]{2})$|[\p{sc=Han}\p{sc=Hiragana}\p{sc=Katakana}]/u;
/** An index and a call in a formula or in code, as in `height[port](t)`. */
const ENDS_IN_INDEX = /[A-Za-z\d]\[\w{1,20}\]{1,2}\($/;
const AN_ARGUMENT = /^[\w.]{1,3}$/;
const LOOK_BACK = 1500;
const STAND_IN = /(?:^|\/)(?:name|topic|foo|bar|x+)\.\w+$/i;
/** As in `ports/port-name/filename.md` and `scripts/script_name.py`. */
const NAMED_STAND_IN =
  /(?:^|\/)(?:filename|file(?=\.)|[a-z]+-name|(?:script|file|skill|tool)_name)(?:_[a-z]+)?(?:\/|\.\w+$)/i;
/** A link such as `src/boat.ts#L4-L9` or `src/boat.ts:4` shows how to cite the user's code. */
const CITATION = /^(?!\.\.\/|(?:\.\/)?(?:scripts|references|assets)\/).*(?<!\.md)(?:#L\d+(?:-L\d+)?|:\d+(?:-\d+)?)$/;

const textBefore = ({ text }: SkillFile, { start }: Place): string => text.slice(Math.max(0, start - LOOK_BACK), start);

const isMarkdown = ({ language }: { language: string }): boolean => /^(?:markdown|md)$/.test(language);

/** A fence inside a sample of Markdown ends it early, and the rest reads as prose, up to the fence meant to close it. */
const spillsOf = cachedView(({ codeBlocks }: Markdown) =>
  codeBlocks.flatMap(({ language, content, at }, index) => {
    if (!isMarkdown({ language }) || !ENDS_IN_INNER_BLOCK.test(content.text)) return [];
    const closer = codeBlocks.slice(index + 1, index + 1 + MOST_INNER_BLOCKS).find((block) => block.language === "");
    return closer ? [{ start: at.end, end: closer.at.start }] : [];
  }),
);

/**
 * Code seldom starts with a blank line. After a sample of Markdown, a bare fence with one below it was meant to close a
 * block, so the text above it is not prose.
 */
const misreadBlocksOf = cachedView(({ codeBlocks }: Markdown) =>
  codeBlocks.flatMap(({ language, content, at }, index) => {
    if (language !== "" || !/^[ \t]*(?:\n|$)/.test(content.text)) return [];
    const earlier = codeBlocks.slice(Math.max(0, index - MOST_INNER_BLOCKS), index);
    const last = earlier.at(-1);
    return last && earlier.some(isMarkdown) ? [{ start: last.at.end, end: at.start }] : [];
  }),
);

/** Whether what reads as a link's target is a remark in parentheses, as in `[[page]](optional)` and `[guide](EN)`, or an argument. */
export function isRemark(file: SkillFile, { form, path, at }: Reference): boolean {
  if (form !== "link") return false;
  if (AN_ARGUMENT.test(path) && ENDS_IN_INDEX.test(textBefore(file, at))) return true;
  return !/[./]/.test(path) && (LANGUAGE_OR_WORDS.test(path) || ENDS_IN_WIKI_LINK.test(textBefore(file, at)));
}

const isStruckOut = (lineBefore: string): boolean => lineBefore.split(/(?<!~)~~(?!~)/).length % 2 === 0;

/** Whether a reference is only shown: in a sample document, a quotation, an example or a text that is struck out. */
export function isSample(skill: Skill, file: SkillFile, { form, path, anchor, at, before }: Reference): boolean {
  if (NAMED_STAND_IN.test(path) || CITATION.test(anchor === undefined ? path : `${path}#${anchor}`)) return true;
  const markdown = skill.markdownOf(file);
  if (form === "variable") return markdown.codeBlocks.some((block) => isMarkdown(block) && contains(block.content, at));
  const line = before.slice(before.lastIndexOf("\n") + 1);
  if (IN_QUOTATION.test(line) || (form === "mention" && (GIVEN_AS_EXAMPLE.test(line) || STAND_IN.test(path))))
    return true;
  if (isStruckOut(line) || IN_QUOTED_EXAMPLE.test(textBefore(file, at))) return true;
  return [...spillsOf(markdown), ...misreadBlocksOf(markdown)].some(
    ({ start, end }) => start <= at.start && at.start < end,
  );
}
