import { defineRule } from "@skillcheck/core";
import { MEASURED } from "../sources.js";

export const frontmatterNotFirst = defineRule({
  name: "frontmatter-not-first",
  severity: "error",
  summary: "The frontmatter starts at the very top of the file.",
  why: "After so much as a blank line, hosts take the frontmatter for ordinary text. Most then drop the skill.",
  help: "Remove what stands before the opening ---, or move it below the frontmatter.",
  source: MEASURED,
  appliesTo: ["skill", "command"],
  needs: "text",
  explains: ["frontmatter"],
  messages: { late: () => "The frontmatter does not start at the top of the file, so hosts do not see it." },
  check({ skill, report }) {
    if (skill.frontmatter.status === "not-first") report("late", skill.frontmatter.at);
  },
  examples: {
    valid: [{ title: "A banner below the frontmatter", body: "<!-- generated -->\nTides" }],
    invalid: [
      { title: "A banner above it", content: "<!-- generated -->\n---\nname: tide-table\n---\nTides", marks: "---" },
      { title: "A blank line above it", content: "\n---\nname: tide-table\n---\nTides", marks: "---" },
      {
        title: "A licence of many lines above it",
        content: `<!--\n${"Free to use at sea and in any harbour, at your own risk, and with no promise of any kind.\n".repeat(12)}-->\n---\nname: tide-table\n---\nTides`,
        marks: "---",
      },
      {
        title: "An invisible character before it",
        content: "\u200B---\nname: tide-table\n---\nTides",
        marks: "\u200B---",
      },
      { title: "An indented opening", content: "  ---\nname: tide-table\n---\nTides", marks: "---" },
    ],
  },
});
