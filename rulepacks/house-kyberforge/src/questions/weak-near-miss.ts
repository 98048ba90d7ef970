import { defineQuestion } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { routingBoundariesOf } from "../routing.js";

export const weakNearMiss = defineQuestion({
  name: "weak-near-miss",
  severity: "suggestion",
  summary: "What the description rules out could really be mistaken for its task.",
  question:
    "Is each excluded request close enough to the skill's own that an agent might otherwise choose the skill for it?",
  why: "Ruling out what nobody would confuse with the skill costs words and prevents nothing.",
  help: "Exclude the nearest request that the skill should not take, or drop the clause.",
  ...houseStyle("description"),
  passages: ({ skill }) => routingBoundariesOf(skill).map(({ sentence }) => sentence),
  examples: {
    valid: [{ title: "No boundary", description: "Use when asked about tides." }],
    invalid: [{ title: "An exclusion", description: "Use for tides. Not for recipes.", marks: "Not for recipes." }],
  },
});
