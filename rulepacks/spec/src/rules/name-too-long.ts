import { defineRule, lengthOf, option } from "@skillcheck/core";
import { MAX_NAME_LENGTH } from "../names.js";
import { SPECIFICATION } from "../sources.js";

export const nameTooLong = defineRule({
  name: "name-too-long",
  severity: "error",
  summary: "The name is at most 64 characters long.",
  why: "Codex and Copilot drop a skill with a longer name.",
  help: "Shorten the name, and rename the folder to match.",
  source: SPECIFICATION,
  covers: ["R1.2"],
  explains: ["field-too-long"],
  options: { max: option.count(MAX_NAME_LENGTH, "The most characters that a name may have.") },
  messages: {
    long: ({ length, max }: { length: number; max: number }) =>
      `The name has ${length} characters; the most allowed is ${max}.`,
  },
  check({ skill, options: { max }, report }) {
    const name = skill.field("name")?.passage;
    const length = lengthOf(name?.text ?? "");
    if (name && length > max) report("long", name, { length, max }, { figure: length });
  },
  examples: {
    valid: [{ title: "64 characters", name: "tide".repeat(16) }],
    invalid: [{ title: "65 characters", name: `${"tide".repeat(16)}s`, marks: `${"tide".repeat(16)}s`, says: "65" }],
  },
});
