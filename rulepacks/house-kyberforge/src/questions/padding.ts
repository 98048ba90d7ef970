import { defineQuestion } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { wholeBody } from "../guidance.js";

export const padding = defineQuestion({
  name: "padding",
  severity: "error",
  summary: "Every sentence of the body changes what the agent does.",
  question: "Would an agent do worse without each sentence of the body?",
  why: "A sentence that tells the agent what it already knows takes attention from those that it needs.",
  help: "Delete each sentence whose loss would change nothing.",
  ...houseStyle("body-discipline"),
  needs: "text",
  passages: ({ skill }) => wholeBody(skill),
  examples: {
    valid: [{ title: "No body", body: "" }],
    invalid: [
      {
        title: "Any body",
        body: "Tides are the rise and fall of the sea.",
        marks: "Tides are the rise and fall of the sea.",
      },
    ],
  },
});
