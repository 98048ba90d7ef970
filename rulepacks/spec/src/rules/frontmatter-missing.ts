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
    empty: () => "The file is empty.",
    missing: ({ isEscaped }: { isEscaped: boolean }) =>
      isEscaped
        ? {
            message: "A backslash keeps this line from opening frontmatter.",
            help: "Remove the backslash, here and on the closing line. Some editors add it when they save Markdown.",
          }
        : "There is no frontmatter.",
    lookalike: () => ({
      message: "This line does not open frontmatter.",
      help: "Write exactly three plain hyphens, on a line of their own.",
    }),
  },
  check({ skill, report }) {
    if (skill.frontmatter.status !== "missing") return;
    const lookalike = skill.main.passage.find(/^(?:[-–—]{2,}|[–—]|\+\+\+).*/);
    const escaped = skill.main.passage.find(/^(?=-{0,2}\\)(?:\\?-){3}.*/);
    // A baseline knows this fault as missing frontmatter.
    if (escaped) report("missing", escaped, { isEscaped: true }, { identifiedBy: skill.at });
    else if (lookalike) report("lookalike", lookalike);
    else if (skill.main.text.trim() === "") report("empty", skill.at);
    else report("missing", skill.at, { isEscaped: false });
  },
  examples: {
    valid: [{ title: "Blanks after the hyphens", content: "--- \nname: tide-table\n---\nTides" }],
    invalid: [
      { title: "Only a body", content: "# Tides\n\nList the day's tides.", marks: "" },
      { title: "Frontmatter only in an example", content: "# Tides\n\n```\n---\nname: example\n---\n```", marks: "" },
      {
        title: "A backslash that an editor put in",
        content: "\\---\nname: tide-table\n\\---\nTides",
        marks: "\\---",
        says: "backslash",
      },
      {
        title: "A dash that an editor put in",
        content: "—\nname: tide-table\n—\nTides",
        marks: "—",
        says: "three plain hyphens",
      },
    ],
  },
});
