import { defineRule } from "@skillcheck/core";
import { SPECIFICATION } from "../sources.js";

export const descriptionMissing = defineRule({
  name: "description-missing",
  severity: "error",
  summary: "The frontmatter gives a description.",
  why: "An agent chooses a skill by its description alone. Without one, hosts drop the skill or never pick it.",
  help: "Add a description that says what the skill does and when to use it.",
  source: SPECIFICATION,
  covers: ["R2.1"],
  messages: { absent: () => "There is no description.", blank: () => "The description is blank." },
  check({ skill, report }) {
    const field = skill.field("description");
    if (!field) report("absent", skill.frontmatter.at);
    else if (field.passage?.text === "") report("blank", field);
  },
  examples: {
    valid: [{ title: "A folded description", description: ">\n  Prints tides.\n  Use when asked." }],
    invalid: [
      { title: "No description", content: "---\nname: tide-table\n---\nTides", marks: "---" },
      { title: "Only blanks", description: '"  "', marks: 'description: "  "' },
      { title: "A key without a value", description: "", marks: "description:" },
    ],
  },
});
