import { defineQuestion } from "@skillcheck/core";
import { bodyOf } from "./body.js";
import { AUTHORING_GUIDE } from "../sources.js";

export const degreeOfFreedom = defineQuestion({
  name: "degree-of-freedom",
  severity: "suggestion",
  summary: "Instructions are as strict as the task is fragile.",
  question: "Are fragile operations given as exact steps or scripts, and matters of judgement left to the agent?",
  why: "Loose guidance breaks a fragile operation, and a rigid script spoils a task that needs judgement.",
  help: "Give exact commands where a slip is costly, and goals with reasons elsewhere.",
  source: AUTHORING_GUIDE,
  covers: ["R6.5"],
  needs: "text",
  passages: ({ skill }) => bodyOf(skill),
  examples: {
    valid: [{ title: "No body", body: "" }],
    invalid: [{ title: "Any body", body: "List the tides.", marks: "List the tides." }],
  },
});
