import { defineRule, figure, option } from "@skillcheck/core";
import { SPECIFICATION } from "../sources.js";

export const bodyTooLong = defineRule({
  name: "body-too-long",
  severity: "warning",
  summary: "The body has at most 500 lines.",
  why: "The whole body is loaded each time that the skill is used, and takes room from the task.",
  help: "Keep an overview in SKILL.md, and move the detail to files in references/ that it links to.",
  source: SPECIFICATION,
  covers: ["R5.1"],
  needs: "text",
  supersedes: ["best-practices/body-token-budget"],
  options: { maxLines: option.count(500, "The most lines that a body may have.") },
  messages: {
    long: ({ lines, tokens, maxLines }: { lines: number; tokens: number; maxLines: number }) =>
      `The body has ${figure(lines)} lines (about ${figure(tokens)} tokens). The limit is ${figure(maxLines)} lines.`,
  },
  check({ skill, options: { maxLines }, report }) {
    const { lines, tokens } = skill.body.counts;
    if (lines > maxLines) report("long", skill.at, { lines, tokens, maxLines }, { figure: lines });
  },
  examples: {
    valid: [{ title: "At the limit; frontmatter does not count", body: "- ebb\n- flood\n", options: { maxLines: 2 } }],
    invalid: [
      {
        title: "One line over",
        body: "- ebb\n- slack\n- flood\n",
        options: { maxLines: 2 },
        marks: "",
        says: "3 lines",
      },
    ],
  },
});
