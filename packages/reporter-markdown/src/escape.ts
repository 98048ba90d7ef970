import { visibleLine } from "@skillcheck/core";

const WORD = /[^\s"(),]+|[\s"(),]+/g;
/**
 * GitHub turns addresses, mentions, issue numbers and emoji codes into links or images even when they are escaped. Only
 * a code span prevents that.
 */
const AUTOLINKED = /@\S|:\/\/|www\.|#\d|\bGH-\d|:[\w+-]{1,40}:/i;
const MARKUP = /[\\`*[\]<>|~&#$]|(?<![a-z\d])_|_(?![a-z\d])/gi;

/** Markdown that shows `text` as it is, on one line. Words that would become links or mentions are set as code. */
export function plainText(text: string): string {
  return visibleLine(text)
    .trim()
    .replace(WORD, (word) => (AUTOLINKED.test(word) ? codeSpan(word) : word.replace(MARKUP, "\\$&")))
    .replace(/^(\d*)([-+=.)])(?=[-=\s]|$)/, "$1\\$2");
}

/** Markdown that shows `text` as code, on one line. */
export function codeSpan(text: string): string {
  const shown = visibleLine(text) || " ";
  const longestRun = (shown.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 0);
  const fence = "`".repeat(longestRun + 1);
  const padding = /^[` ]|[` ]$/.test(shown) && /[^ ]/.test(shown) ? " " : "";
  return fence + padding + shown + padding + fence;
}

/** A table of cells that are already Markdown: put a skill's text through `plainText` or `codeSpan` first. */
export function table(headings: readonly string[], rows: readonly (readonly string[])[]): string {
  // A pipe ends a cell even inside code.
  const cell = (markdown: string): string => markdown.replace(/\\.|\|/g, (found) => (found === "|" ? "\\|" : found));
  return [headings, headings.map(() => "---"), ...rows].map((row) => `| ${row.map(cell).join(" | ")} |`).join("\n");
}
