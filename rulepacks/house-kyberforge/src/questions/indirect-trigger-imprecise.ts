import { isHandInvoked } from "@skillcheck/analysis";
import { defineQuestion } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { INDIRECT_TRIGGER } from "../routing.js";

export const indirectTriggerImprecise = defineQuestion({
  name: "indirect-trigger-imprecise",
  severity: "suggestion",
  summary: "An indirect trigger says which words the user may leave out.",
  question: "Does this indirect trigger name exactly the wording that a user would omit, or use in its place?",
  why: '"Even if they do not say so" widens the skill\'s reach without telling the agent in which direction.',
  help: "Name the word that may be missing, and what the user says instead.",
  ...houseStyle("description"),
  passages: ({ skill }) =>
    isHandInvoked(skill)
      ? []
      : (skill.description?.sentences().filter(({ text }) => INDIRECT_TRIGGER.test(text)) ?? []),
  examples: {
    valid: [{ title: "Direct triggers only", description: "Use when asked about tides." }],
    invalid: [
      {
        title: "An indirect trigger",
        description: "Use for tides, even if the user does not say so.",
        marks: "Use for tides, even if the user does not say so.",
      },
    ],
  },
});
