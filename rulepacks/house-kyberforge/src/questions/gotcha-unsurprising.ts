import { defineQuestion } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { gotchaEntriesOf } from "../gotchas.js";

export const gotchaUnsurprising = defineQuestion({
  name: "gotcha-unsurprising",
  severity: "error",
  summary: "Every Gotcha corrects a reasonable assumption.",
  question:
    "Is each Gotcha a fact that goes against what a capable agent would assume, rather than a tip or a reminder?",
  why: "An entry can be specific to the subject and still tell the agent nothing new.",
  help: "State the assumption that fails, or delete the entry.",
  ...houseStyle("patterns"),
  needs: "text",
  passages: ({ skill }) => gotchaEntriesOf(skill.body),
  examples: {
    valid: [{ title: "No Gotchas" }],
    invalid: [{ title: "A Gotcha", more: "## Gotchas\n\n- Name the harbour.", marks: "- Name the harbour." }],
  },
});
