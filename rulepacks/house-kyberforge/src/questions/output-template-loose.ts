import { defineQuestion } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";

const TEMPLATE_TITLE = /\b(?:templates?|outputs?|format|report|response|deliverables?)\b/i;

export const outputTemplateLoose = defineQuestion({
  name: "output-template-loose",
  severity: "suggestion",
  summary: "A template is exact where its reader needs that.",
  question: "Is each template as strict as whatever consumes the output needs it to be?",
  why: 'A template offered as "something like this" will be varied, and a parser that reads the result will fail.',
  help: "Say that the template is to be followed exactly, and fix its fields and their order.",
  ...houseStyle("patterns"),
  needs: "text",
  passages: ({ skill: { body } }) =>
    body.sections.flatMap(({ title, content }) =>
      TEMPLATE_TITLE.test(title) && /```|~~~|\|/.test(content.text) ? content.trim() : [],
    ),
  examples: {
    valid: [{ title: "No template" }],
    invalid: [
      {
        title: "A template",
        more: "## Output\n\n~~~text\nTIME HEIGHT, or similar\n~~~",
        marks: "~~~text\nTIME HEIGHT, or similar\n~~~",
      },
    ],
  },
});
