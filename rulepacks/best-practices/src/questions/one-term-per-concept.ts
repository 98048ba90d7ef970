import { defineQuestion } from "@skillcheck/core";
import { guidesOf } from "../agent-files.js";
import { bodyOf } from "./body.js";
import { AUTHORING_GUIDE } from "../sources.js";

export const oneTermPerConcept = defineQuestion({
  name: "one-term-per-concept",
  severity: "suggestion",
  summary: "Each concept goes by one term.",
  question: "Is each concept called by the same term throughout?",
  why: "An agent takes two words for two things.",
  help: "Choose one term for each concept, and use it in every file.",
  source: AUTHORING_GUIDE,
  covers: ["R6.3"],
  needs: "text",
  passages: ({ skill }) => [
    ...bodyOf(skill),
    ...guidesOf(skill)
      .map(({ passage }) => passage.trim())
      .filter(({ text }) => text !== ""),
  ],
  examples: {
    valid: [{ title: "No body", body: "" }],
    invalid: [
      {
        title: "The body and its guides",
        body: "List the tides.",
        files: { "references/ports.md": "Name the port." },
        marks: ["List the tides.", "Name the port."],
      },
    ],
  },
});
