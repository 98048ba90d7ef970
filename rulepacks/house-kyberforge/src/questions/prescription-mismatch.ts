import { defineQuestion } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { wholeBody } from "../guidance.js";

export const prescriptionMismatch = defineQuestion({
  name: "prescription-mismatch",
  severity: "error",
  summary: "The body is strict where a slip is costly, and loose elsewhere.",
  question: "Are exact steps given where the task is fragile, and freedom left where several ways would do?",
  why: "A fixed sequence stops an agent from adapting, and a loose hint invites it to improvise where it must not.",
  help: "Give exact commands for fragile steps, and only the goal for the rest.",
  ...houseStyle("body-discipline"),
  needs: "text",
  passages: ({ skill }) => wholeBody(skill),
  examples: {
    valid: [{ title: "No body", body: "" }],
    invalid: [
      {
        title: "Any body",
        body: "Update the live tide database somehow.",
        marks: "Update the live tide database somehow.",
      },
    ],
  },
});
