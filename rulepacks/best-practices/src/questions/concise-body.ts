import { defineQuestion } from "@skillcheck/core";
import { bodyOf } from "./body.js";
import { AUTHORING_GUIDE } from "../sources.js";

export const conciseBody = defineQuestion({
  name: "concise-body",
  severity: "suggestion",
  summary: "The body explains nothing that an agent already knows.",
  question: "Does every paragraph change what the agent does, with none that only explains common knowledge?",
  why: "Every paragraph takes room from the task, and dilutes those that matter.",
  help: "Cut whatever the agent would do or know without being told.",
  source: AUTHORING_GUIDE,
  covers: ["R6.1"],
  needs: "text",
  passages: ({ skill }) => bodyOf(skill),
  examples: {
    valid: [{ title: "No body", body: "" }],
    invalid: [{ title: "Any body", body: "List the tides.", marks: "List the tides." }],
  },
});
