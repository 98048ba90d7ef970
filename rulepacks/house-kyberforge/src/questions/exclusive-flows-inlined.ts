import { defineQuestion } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { wholeBody } from "../guidance.js";

export const exclusiveFlowsInlined = defineQuestion({
  name: "exclusive-flows-inlined",
  severity: "error",
  summary: "Flows that exclude each other are kept in files of their own.",
  question:
    "Is the body a single flow, or a dispatch to one file for each flow, rather than several flows of which a request needs only one?",
  why: "Each request pays for every flow in the body, and the agent may mix their steps.",
  help: "Keep the choice in the body, and move each flow into references/.",
  ...houseStyle("body-discipline"),
  needs: "text",
  passages: ({ skill }) => wholeBody(skill),
  examples: {
    valid: [{ title: "No body", body: "" }],
    invalid: [
      {
        title: "Any body",
        body: "To import, parse the file. To forecast, sum the harmonics.",
        marks: "To import, parse the file. To forecast, sum the harmonics.",
      },
    ],
  },
});
