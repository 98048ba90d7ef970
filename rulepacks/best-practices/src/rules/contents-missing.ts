import { defineRule, figure, option } from "@skillcheck/core";
import { guidesOf } from "../agent-files.js";
import { someOf } from "../messages.js";
import { AUTHORING_GUIDE } from "../sources.js";

const TOP_LINES = 50;
const CONTENTS_TITLE =
  /^(?:#{1,6} |\*\*|<summary>)?[^\w\n]{0,6}(?:(?:table of )?contents|toc|index|sections|(?:quick )?navigation|(?:in|on) this \w+)(?:\W{0,4}$|:|<)/im;
const HEADING = /^#{1,6} (?:\d{1,2}\. )?(\D.*)/gm;
const LIST_ITEM = /^ {0,8}(?:[-*+]|\d{1,2}\.) (.+)/gm;

const titlesIn = (text: string, pattern: RegExp): string[] =>
  Array.from(text.matchAll(pattern), ([, title = ""]) => title);

/** Stops counting lines at the limit, so a long file costs no more than a short one. */
function isLongerThan(maxLines: number, text: string): boolean {
  let lineStart = 0;
  for (let line = 0; line < maxLines; line++) {
    lineStart = text.indexOf("\n", lineStart) + 1;
    if (lineStart === 0) return false;
  }
  return lineStart < text.length;
}

/**
 * A table of contents is recognised by its title, by its links, or by repeating the headings, which works in any
 * language.
 */
function hasContents(text: string): boolean {
  const top = text.split("\n", TOP_LINES).join("\n");
  if (CONTENTS_TITLE.test(top) || top.split("](#").length > 2) return true;
  const items = titlesIn(top, LIST_ITEM);
  const headings = new Set(items.length < 2 ? [] : titlesIn(text, HEADING));
  return items.filter((item) => headings.has(item)).length >= 2;
}

export const contentsMissing = defineRule({
  name: "contents-missing",
  severity: "suggestion",
  summary: "A long reference file opens with a list of its contents.",
  why: "An agent often reads only the top of a file. A list there tells it what the rest holds.",
  help: "List the file's sections below its title.",
  source: AUTHORING_GUIDE,
  covers: ["R5.3"],
  needs: "text",
  options: { maxLines: option.count(100, "The most lines that a file may have without a list of contents.") },
  messages: {
    missing: ({ paths, maxLines }: { paths: string[]; maxLines: number }) =>
      `${someOf(paths)} ${paths.length === 1 ? "has" : "have"} over ${figure(maxLines)} lines and no list of contents.`,
  },
  check({ skill, options: { maxLines }, report }) {
    const lacking = guidesOf(skill).filter(({ text }) => isLongerThan(maxLines, text) && !hasContents(text));
    if (lacking[0]) report("missing", lacking[0], { paths: lacking.map(({ path }) => path), maxLines });
  },
  examples: {
    valid: [
      {
        title: "Under a title",
        files: { "ports.md": "## Contents\n- Northern ports\n## North\n" },
        options: { maxLines: 2 },
      },
      {
        title: "As links",
        files: { "ports.md": "[N](#north) [S](#south)\n## North\n## South\n" },
        options: { maxLines: 2 },
      },
      {
        title: "In another language",
        files: { "ports.md": "- Nord\n- Sud\n## Nord\n## Sud\n" },
        options: { maxLines: 2 },
      },
      {
        title: "A template and a licence",
        files: { "assets/log.md": "a\nb\nc\n", "LICENSE.md": "a\nb\nc\n" },
        options: { maxLines: 2 },
      },
    ],
    invalid: [
      {
        title: "Two files, one finding",
        files: { "depths.md": "# Depths\n## North\n## South\n", "ports.md": "# Ports\n## North\n## South\n" },
        options: { maxLines: 2 },
        marks: "",
        says: '"depths.md" and "ports.md"',
      },
    ],
  },
});
