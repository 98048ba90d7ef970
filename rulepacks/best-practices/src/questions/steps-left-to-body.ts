import { defineQuestion } from "@skillcheck/core";
import { listingOf } from "../descriptions.js";
import { AUTHORING_GUIDE } from "../sources.js";

export const stepsLeftToBody = defineQuestion({
  name: "steps-left-to-body",
  severity: "suggestion",
  summary: "The description does not sum up the procedure.",
  question: "Does the description keep to what the skill does and when, without summing up its steps?",
  why: "An agent may follow a summary of the steps and never read the body.",
  help: "Move the steps to the body.",
  source: AUTHORING_GUIDE,
  covers: ["R2.8"],
  passages: ({ skill }) => listingOf(skill),
  examples: {
    valid: [{ title: "A skill that is started by hand", fields: "disable-model-invocation: true" }],
    invalid: [{ title: "Any description", description: "Prints tides when asked.", marks: "Prints tides when asked." }],
  },
});
