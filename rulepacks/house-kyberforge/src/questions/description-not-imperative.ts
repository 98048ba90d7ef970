import { isHandInvoked } from "@skillcheck/analysis";
import { defineQuestion } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";

export const descriptionNotImperative = defineQuestion({
  name: "description-not-imperative",
  severity: "error",
  summary: "The description is phrased as an instruction.",
  question: "Does the description tell the agent when to act, rather than only describe the skill?",
  why: "An opener is only the plainest sign of a description that talks about its skill and never says when to use it.",
  help: 'Phrase it as an instruction, such as "Use when ...".',
  ...houseStyle("description"),
  passages: ({ skill }) =>
    skill.description && !isHandInvoked(skill) && !/^use\b/i.test(skill.description.text) ? [skill.description] : [],
  examples: {
    valid: [{ title: "An instruction", description: "Use when asked about tides." }],
    invalid: [{ title: "A label", description: "An almanac of tides.", marks: "An almanac of tides." }],
  },
});
