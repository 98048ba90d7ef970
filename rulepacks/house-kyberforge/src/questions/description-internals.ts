import { defineQuestion } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";

export const descriptionInternals = defineQuestion({
  name: "description-internals",
  severity: "error",
  summary: "All of the description bears on whether to use the skill.",
  question:
    "Is the description free of feature lists, output formats, notes on architecture and details of implementation?",
  why: "The rules know the common phrasings. Mechanics in other words are loaded into every conversation just the same.",
  help: "Move whatever cannot change the choice of skill into the body.",
  ...houseStyle("description"),
  passages: ({ skill: { description } }) => (description ? [description] : []),
  examples: {
    valid: [{ title: "No description", description: '""' }],
    invalid: [
      {
        title: "Any description",
        description: "Use for tides, which it sums from 37 harmonics.",
        marks: "Use for tides, which it sums from 37 harmonics.",
      },
    ],
  },
});
