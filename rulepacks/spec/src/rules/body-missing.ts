import { defineRule } from "@skillcheck/core";
import { SPECIFICATION } from "../sources.js";

export const bodyMissing = defineRule({
  name: "body-missing",
  severity: "error",
  summary: "Instructions follow the frontmatter.",
  why: "The body is all that an agent is given once it has chosen the skill.",
  help: "Write the instructions below the closing ---.",
  source: SPECIFICATION,
  messages: { empty: () => "Nothing follows the frontmatter." },
  check({ skill, report }) {
    if (skill.body.text.trim() === "") report("empty", skill.at);
  },
  examples: {
    valid: [{ title: "One line", body: "List the day's tides." }],
    invalid: [{ title: "Only blank lines", body: "\n\n", marks: "" }],
  },
});
