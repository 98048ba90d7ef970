import { defineQuestion } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";

export const descriptionImprecise = defineQuestion({
  name: "description-imprecise",
  severity: "error",
  summary: "The description is as exact as the skill allows.",
  question:
    "Does the description name the skill's tasks as exactly as it could, with no general word where a specific one was available?",
  why: "A description can avoid all known filler and still fit a hundred requests that the skill cannot serve.",
  help: "Name the action and what it acts on.",
  ...houseStyle("description"),
  passages: ({ skill: { description } }) => (description ? [description] : []),
  examples: {
    valid: [{ title: "No description", description: '""' }],
    invalid: [
      { title: "Any description", description: "Use for matters of the sea.", marks: "Use for matters of the sea." },
    ],
  },
});
