import { defineQuestion } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { pointersOf } from "../pointers.js";

export const referenceTriggerBroad = defineQuestion({
  name: "reference-trigger-broad",
  severity: "suggestion",
  summary: "A reference's trigger is no wider than its use.",
  question: "Does each condition hold only for the requests that need the file?",
  why: "A condition that nearly always holds loads the file nearly always, which undoes the point of moving it out.",
  help: "Narrow the condition to the branch that the file serves.",
  ...houseStyle("patterns"),
  needs: "text",
  passages: ({ skill }) => pointersOf(skill).flatMap(({ sentence, hasCondition }) => (hasCondition ? sentence : [])),
  examples: {
    valid: [{ title: "No references" }],
    invalid: [
      {
        title: "A condition",
        more: "When working with ports, read `references/rivers.md`.",
        marks: "When working with ports, read `references/rivers.md`.",
      },
    ],
  },
});
