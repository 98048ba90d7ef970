import { defineQuestion } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";

const USER_PHRASING = /["“]|\s['‘]\w|\btriggers?\b|\bkeywords\b/i;

export const triggerRestated = defineQuestion({
  name: "trigger-restated",
  severity: "error",
  summary: "No trigger is given again in other words.",
  question: "Does each quoted or listed request add a trigger that the rest of the description does not already give?",
  why: "A repeat that uses synonyms shares no words with what it repeats, and adds as little.",
  help: "Keep one wording of each trigger.",
  ...houseStyle("description"),
  passages: ({ skill: { description } }) => (description?.find(USER_PHRASING) ? [description] : []),
  examples: {
    valid: [{ title: "One register", description: "Use when asked about tides." }],
    invalid: [
      {
        title: "A task and a quoted request",
        description: 'Use to plot tides, or on "draw the water level".',
        marks: 'Use to plot tides, or on "draw the water level".',
      },
    ],
  },
});
