import { defineQuestion } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { routingBoundariesOf } from "../routing.js";

export const boundaryWrongSibling = defineQuestion({
  name: "boundary-wrong-sibling",
  severity: "suggestion",
  summary: "A boundary sends the request to the right skill.",
  question: "Is each skill that these sentences name the one that should take the excluded request?",
  why: "A name can resolve and still be the wrong skill, and the agent will follow it.",
  help: "Name the skill that owns the request.",
  ...houseStyle("description"),
  passages: ({ skill }) =>
    routingBoundariesOf(skill).flatMap(({ sentence, targets }) => (targets.length > 0 ? sentence : [])),
  examples: {
    valid: [{ title: "No target", description: "Use for tides. Not for wind." }],
    invalid: [
      {
        title: "A target",
        description: "Use for tides. Not for wind -> moon-phase.",
        marks: "Not for wind -> moon-phase.",
      },
    ],
  },
});
