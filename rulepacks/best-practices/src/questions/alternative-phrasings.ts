import { defineQuestion } from "@skillcheck/core";
import { listingOf } from "../descriptions.js";
import { AUTHORING_GUIDE } from "../sources.js";

export const alternativePhrasings = defineQuestion({
  name: "alternative-phrasings",
  severity: "suggestion",
  summary: "The description has the other words that a user might choose.",
  question: "Does the description cover the different ways in which a user might ask for this?",
  why: "Users seldom ask in the author's words.",
  help: "Add the common synonyms, file extensions and everyday phrasings.",
  source: AUTHORING_GUIDE,
  covers: ["R9.4"],
  passages: ({ skill }) => listingOf(skill),
  examples: {
    valid: [{ title: "A skill that is started by hand", fields: "disable-model-invocation: true" }],
    invalid: [
      { title: "Any description", description: "Prints tides when asked.", marks: "Prints tides when asked." },
      {
        title: "With when_to_use",
        description: "Prints tides.",
        fields: "when_to_use: Ebb or flood",
        marks: ["Prints tides.", "Ebb or flood"],
      },
    ],
  },
});
