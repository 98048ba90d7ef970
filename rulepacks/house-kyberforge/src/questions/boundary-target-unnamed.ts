import { defineQuestion } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { routingBoundariesOf } from "../routing.js";

export const boundaryTargetUnnamed = defineQuestion({
  name: "boundary-target-unnamed",
  severity: "suggestion",
  summary: "A boundary names the skill to use, where there is one.",
  question: "Is it right that these exclusions name no other skill, because none takes such requests?",
  why: "An agent that is turned away with nowhere to go improvises, although a sibling may do the job.",
  help: "Add the skill that takes the request, as in `-> name`.",
  ...houseStyle("description"),
  passages: ({ skill }) =>
    routingBoundariesOf(skill).flatMap(({ sentence, targets }) => (targets.length === 0 ? sentence : [])),
  examples: {
    valid: [{ title: "A target", description: "Use for tides. Not for wind -> sea-weather." }],
    invalid: [
      {
        title: "No target",
        description: "Use for tides. Not for wind; look it up by hand.",
        marks: "Not for wind; look it up by hand.",
      },
    ],
  },
});
