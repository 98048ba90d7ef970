import { defineQuestion } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { sentencesMatching } from "../guidance.js";

const INCLUSION_RULE =
  /\b(?:(?:always|never|only|must|do not|don['’]t) (?:include|add|use|list|mention|report|keep)|exclude|omit|leave out)\b/i;

export const rationaleMissing = defineQuestion({
  name: "rationale-missing",
  severity: "suggestion",
  summary: "A rule on what to include or leave out gives its reason.",
  question: "Does each of these rules on what to include or leave out come with its reason, where that is not obvious?",
  why: "An agent that knows why can apply a rule to a case that its author did not foresee.",
  help: "Add the reason in a clause.",
  ...houseStyle("body-discipline"),
  needs: "text",
  passages: ({ skill }) => sentencesMatching(skill.body, INCLUSION_RULE),
  examples: {
    valid: [{ title: "Only steps" }],
    invalid: [{ title: "A bare rule", more: "Never include river ports.", marks: "Never include river ports." }],
  },
});
