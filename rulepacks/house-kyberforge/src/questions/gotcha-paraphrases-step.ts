import { defineQuestion, spanning } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { gotchasOf } from "../gotchas.js";

export const gotchaParaphrasesStep = defineQuestion({
  name: "gotcha-paraphrases-step",
  severity: "error",
  summary: "No Gotcha restates a step.",
  question: "Is no Gotcha a paraphrase of a later step that everyone who reads the Gotcha also reaches?",
  why: "An agent that will meet the step anyway reads the same thing twice.",
  help: "Keep the point in the step, and delete the Gotcha.",
  ...houseStyle("body-discipline"),
  needs: "text",
  passages({ skill: { body } }) {
    const sections = gotchasOf(body);
    // The steps are needed too, to compare with.
    return sections.slice(0, 1).map(({ section }) => body.passage.within(spanning(section, body.passage)).trim());
  },
  examples: {
    valid: [{ title: "No Gotchas" }],
    invalid: [
      {
        title: "A Gotcha above the steps",
        more: "## Gotchas\n\n- Use metres.\n\n## Steps\n\n1. Convert to metres.",
        marks: "## Gotchas\n\n- Use metres.\n\n## Steps\n\n1. Convert to metres.",
      },
    ],
  },
});
