import { defineQuestion } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { pointersOf } from "../pointers.js";

export const referenceTriggerUnclear = defineQuestion({
  name: "reference-trigger-unclear",
  severity: "error",
  summary: "An agent can tell when each reference is due.",
  question:
    "Is each of these files either needed every time, or introduced in a way that tells the agent when to read it?",
  why: "A topic beside a file's name may or may not amount to a condition. Where it does not, the file is loaded always or never.",
  help: "Name the case that needs the file.",
  ...houseStyle("patterns"),
  needs: "text",
  passages: ({ skill }) => pointersOf(skill).flatMap(({ sentence, hasCondition }) => (hasCondition ? [] : sentence)),
  examples: {
    valid: [{ title: "A condition", more: "If the port is unknown, read `references/ports.md`." }],
    invalid: [
      {
        title: "A topic",
        more: "Advanced matters: `references/ports.md`.",
        marks: "Advanced matters: `references/ports.md`.",
      },
    ],
  },
});
