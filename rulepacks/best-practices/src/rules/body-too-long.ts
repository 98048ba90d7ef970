import { defineRule, figure, option } from "@skillcheck/core";
import { isWellOver, TOKEN_BUDGET } from "../body-size.js";
import { SPECIFICATION } from "../sources.js";

interface Size {
  readonly lines: number;
  readonly tokens: number;
  readonly maxLines: number;
  readonly isMild: boolean;
}

const filledLinesIn = (text: string): number => text.split("\n").filter((line) => line.trim() !== "").length;

export const bodyTooLong = defineRule({
  name: "body-too-long",
  severity: "warning",
  summary: "The body has at most 500 lines.",
  why: "The whole body is loaded each time that the skill is used, and takes room from the task. Blank lines take next to none, so a body that they alone put up to a tenth over the limit is only a suggestion, unless it is also more than a tenth over 5,000 tokens.",
  help: "Keep an overview in SKILL.md, and move the detail to files in references/ that it links to.",
  source: SPECIFICATION,
  covers: ["R5.1"],
  needs: "text",
  supersedes: ["best-practices/body-token-budget"],
  options: { maxLines: option.count(500, "The most lines that a body may have.") },
  messages: {
    long: ({ lines, tokens, maxLines, isMild }: Size) => ({
      message: `The body has ${figure(lines)} lines (about ${figure(tokens)} tokens). The limit is ${figure(maxLines)} lines.`,
      severity: isMild ? ("suggestion" as const) : ("warning" as const),
    }),
  },
  check({ skill, options: { maxLines }, report }) {
    const { lines, tokens } = skill.body.counts;
    if (lines <= maxLines) return;
    const isMild =
      !isWellOver(lines, maxLines) && !isWellOver(tokens, TOKEN_BUDGET) && filledLinesIn(skill.body.text) <= maxLines;
    report("long", skill.at, { lines, tokens, maxLines, isMild }, { figure: lines });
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
      {
        title: "Over by a blank line",
        body: `# Ports\n\n${"- a port\n".repeat(9)}`,
        options: { maxLines: 10 },
        marks: "",
        severity: "suggestion",
      },
      { title: "Well over, with blank lines", body: "Ebb.\n\nFlood.\n", options: { maxLines: 2 }, marks: "" },
    ],
  },
});
