import { defineQuestion } from "@skillcheck/core";
import { AUTHORING_GUIDE } from "../sources.js";

export const taskStated = defineQuestion({
  name: "task-stated",
  severity: "warning",
  summary: "The description says what the skill does.",
  question: "Does the description say what the skill does, so that a reader could tell what result to expect?",
  why: "An agent that cannot tell what a skill delivers will not choose it, or will choose it for the wrong task.",
  help: "Open with the skill's main task and what it works on.",
  source: AUTHORING_GUIDE,
  covers: ["R2.5"],
  passages: ({ skill }) => (skill.description ? [skill.description] : []),
  examples: {
    valid: [{ title: "No description", description: '""' }],
    invalid: [{ title: "Any description", description: "Prints tides when asked.", marks: "Prints tides when asked." }],
  },
});
