import { defineQuestion, option } from "@skillcheck/core";
import { bodyOf } from "./body.js";
import { AUTHORING_GUIDE } from "../sources.js";

export const progressiveDisclosure = defineQuestion({
  name: "progressive-disclosure",
  severity: "suggestion",
  summary: "SKILL.md is an overview, and heavy detail is in other files.",
  question: "Is the body an overview, with detail that only some uses need kept in separate files?",
  why: "The body is loaded on every use. A supporting file costs nothing until it is read.",
  help: "Move long tables, references and rare cases to references/, and say when to read each.",
  source: AUTHORING_GUIDE,
  covers: ["R5.2"],
  needs: "text",
  options: { minTokens: option.count(1000, "The size of body, in tokens, from which the question is asked.") },
  passages: ({ skill, options }) => (skill.body.counts.tokens >= options.minTokens ? bodyOf(skill) : []),
  examples: {
    valid: [{ title: "A short body" }],
    invalid: [{ title: "A longer one", body: "List the tides.", options: { minTokens: 3 }, marks: "List the tides." }],
  },
});
