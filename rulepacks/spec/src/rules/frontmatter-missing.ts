import { defineRule } from "@skillcheck/core";
import { SPECIFICATION } from "../sources.js";

export const frontmatterMissing = defineRule({
  name: "frontmatter-missing",
  severity: "error",
  summary: "SKILL.md opens with frontmatter.",
  why: "Hosts read a skill's name and description from the frontmatter, and most drop a skill that has none.",
  help: "Start the file with a line of ---, then name and description, then another line of ---.",
  source: SPECIFICATION,
  covers: ["R1.1", "R2.1"],
  needs: "text",
  explains: ["frontmatter"],
  messages: {
    missing: () => "There is no frontmatter.",
    empty: () => "The file is empty.",
    lookalike: () => ({
      message: "This line does not open frontmatter.",
      help: "Write exactly three plain hyphens, on a line of their own.",
    }),
  },
  check({ skill, report }) {
    if (skill.frontmatter.status !== "missing") return;
    const lookalike = skill.main.passage.find(/^(?:[-–—]{2,}|[–—]|\+\+\+).*/);
    if (lookalike) report("lookalike", lookalike);
    else report(skill.main.text.trim() === "" ? "empty" : "missing", skill.at);
  },
  examples: {
    valid: [{ title: "Blanks after the hyphens", content: "--- \nname: tide-table\n---\nTides" }],
    invalid: [
      { title: "Only a body", content: "# Tides\n\nList the day's tides.", marks: "" },
      { title: "Frontmatter only in an example", content: "# Tides\n\n```\n---\nname: example\n---\n```", marks: "" },
      {
        title: "A dash that an editor put in",
        content: "—\nname: tide-table\n—\nTides",
        marks: "—",
        says: "three plain hyphens",
      },
    ],
  },
});
