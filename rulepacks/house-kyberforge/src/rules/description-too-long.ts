import { defineRule, figure, lengthOf, option } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { overrunOf, type Overrun } from "../tiers.js";

export const descriptionTooLong = defineRule({
  name: "description-too-long",
  severity: "error",
  summary: "The description is at most 250 characters long, and never over 400.",
  why: "Every description is loaded into every conversation, whether or not its skill is used. The folded value is measured. The specification's limit of 1,024 is checked apart from this one, since hosts enforce it.",
  help: "Cut feature lists, output formats and repeated triggers first. Keep when to use the skill, and when not.",
  ...houseStyle("description"),
  options: {
    target: option.count(250, "More characters than this are a suggestion."),
    max: option.count(400, "More characters than this are an error."),
  },
  messages: {
    long: ({ size, limit, severity }: Overrun) => ({
      message: `The description has ${figure(size)} characters, ${figure(size - limit)} over the house ${severity === "error" ? "limit" : "target"} of ${figure(limit)}.`,
      severity,
    }),
  },
  check({ skill: { description }, options, report }) {
    const overrun = overrunOf(lengthOf(description?.text ?? ""), options);
    if (description && overrun) report("long", description, overrun, { figure: overrun.size });
  },
  examples: {
    valid: [{ title: "250 characters once folded", description: `>\n  ${"a".repeat(125)}\n  ${"b".repeat(124)}` }],
    invalid: [
      { title: "400 characters", description: "tide".repeat(100), marks: "tide".repeat(100), severity: "suggestion" },
      { title: "404 characters", description: "tide".repeat(101), marks: "tide".repeat(101), says: "4 over" },
    ],
  },
});
