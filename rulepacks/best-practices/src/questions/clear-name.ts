import { defineQuestion } from "@skillcheck/core";
import { AUTHORING_GUIDE } from "../sources.js";

export const clearName = defineQuestion({
  name: "clear-name",
  severity: "suggestion",
  summary: "The name shows the skill's domain or action at a glance.",
  question: "Does the name alone show what the skill is about or what it does?",
  why: "Users call a skill by its name, and pick it from a list of names.",
  help: "Name the task or its subject.",
  source: AUTHORING_GUIDE,
  covers: ["R8.3"],
  passages({ skill }) {
    const name = skill.field("name")?.passage;
    return name?.text ? [name] : [];
  },
  examples: {
    valid: [{ title: "No name", name: '""' }],
    invalid: [{ title: "Any name", marks: "tide-table" }],
  },
});
