import { defineRule } from "@skillcheck/core";
import { SPECIFICATION } from "../sources.js";

export const frontmatterUnclosed = defineRule({
  name: "frontmatter-unclosed",
  severity: "error",
  summary: "The frontmatter is closed by a line of ---.",
  why: "Without it a host cannot tell the fields from the instructions.",
  help: "Add a line of exactly --- after the last field.",
  source: SPECIFICATION,
  appliesTo: ["skill", "command"],
  needs: "text",
  explains: ["frontmatter"],
  messages: { unclosed: () => "The frontmatter that opens here is never closed." },
  check({ skill, report }) {
    if (skill.frontmatter.status === "unclosed") report("unclosed", skill.frontmatter.at);
  },
  examples: {
    valid: [{ title: "Hyphens inside a value", description: "Prints tides --- high and low." }],
    invalid: [
      { title: "Four hyphens", content: "---\nname: tide-table\n----\nTides\n\n---\n\nDone.", marks: "---" },
      { title: "No closing line", content: "---\nname: tide-table\n\nTides", marks: "---" },
      { title: "Hyphens at the end of a field", content: "---\nname: tide-table ---\nTides", marks: "---" },
      {
        title: "Only a rule further down",
        content: "---\nname: tide-table\n\n# Tides\n\nList them.\n\n---\n\nDone.",
        marks: "---",
      },
    ],
  },
});
