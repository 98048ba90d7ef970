import { defineQuestion } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { wholeBody } from "../guidance.js";

const OUTPUT = /\b(?:format|output|report|summary|table|json|yaml|csv|produce|generate|respond|return|write)/i;

export const outputTemplateMissing = defineQuestion({
  name: "output-template-missing",
  severity: "error",
  summary: "A required format is shown as a template.",
  question: "Wherever the agent must produce a particular format, does the skill show a template of it?",
  why: "An agent copies a shape that it is shown more faithfully than one that is described.",
  help: "Add the format as a fenced block, or as a file in assets/.",
  ...houseStyle("patterns"),
  needs: "text",
  passages: ({ skill }) => (OUTPUT.test(skill.body.text) ? wholeBody(skill) : []),
  examples: {
    valid: [{ title: "Nothing is produced", body: "Restart the tide gauge." }],
    invalid: [
      {
        title: "A described format",
        body: "Write a report in the harbour office's format.",
        marks: "Write a report in the harbour office's format.",
      },
    ],
  },
});
