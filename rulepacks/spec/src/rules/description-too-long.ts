import { defineRule, figure, lengthOf, option } from "@skillcheck/core";
import { SPECIFICATION } from "../sources.js";

export const descriptionTooLong = defineRule({
  name: "description-too-long",
  severity: "error",
  summary: "The description is at most 1,024 characters long.",
  why: "Uploads refuse a longer one, and Copilot drops the skill. Code points are counted, in the folded and trimmed value.",
  help: "Keep what the skill does and when to use it, and move the rest into the body.",
  source: SPECIFICATION,
  covers: ["R2.2"],
  explains: ["field-too-long"],
  supersedes: ["claude-code/listing-truncated"],
  options: { max: option.count(1024, "The most characters that a description may have.") },
  messages: {
    long: ({ length, max }: { length: number; max: number }) =>
      `The description has ${figure(length)} characters; the most allowed is ${figure(max)}.`,
  },
  check({ skill: { description }, options: { max }, report }) {
    const length = lengthOf(description?.text ?? "");
    if (description && length > max) report("long", description, { length, max }, { figure: length });
  },
  examples: {
    valid: [
      { title: "1,024 characters, and a block's last line break", description: `|\n  ${"tide".repeat(256)}` },
      { title: "600 emoji", description: "🌊".repeat(600) },
    ],
    invalid: [
      {
        title: "1,025 characters",
        description: `${"tide".repeat(256)}s`,
        marks: `${"tide".repeat(256)}s`,
        says: "1,025",
      },
    ],
  },
});
