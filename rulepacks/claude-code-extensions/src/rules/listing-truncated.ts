import { isHandInvoked } from "@skillcheck/analysis";
import { defineRule, figure, lengthOf, option } from "@skillcheck/core";
import { SKILLS_DOCS } from "../sources.js";

export const listingTruncated = defineRule({
  name: "listing-truncated",
  severity: "warning",
  summary: "The description and when_to_use fit in the skill's entry of Claude Code's listing.",
  why: "Claude chooses a skill by that entry alone, so a trigger that is cut off never selects it.",
  help: "Shorten them, and put the most important use first.",
  source: SKILLS_DOCS,
  appliesTo: ["skill", "command"],
  options: { max: option.count(1536, "The most characters of an entry: Claude Code's skillListingMaxDescChars.") },
  messages: {
    truncated: ({ length, max }: { length: number; max: number }) =>
      `The skill's entry has ${figure(length)} characters, and Claude Code lists only the first ${figure(max)}.`,
  },
  check({ skill, options: { max }, report }) {
    if (isHandInvoked(skill)) return;
    const parts = ["description", "when_to_use"].flatMap((key) => skill.field(key) ?? []);
    const length = parts.reduce((sum, { passage }) => sum + lengthOf(passage?.text ?? ""), 0);
    const last = parts.at(-1);
    if (last && length > max) report("truncated", last, { length, max }, { figure: length });
  },
  examples: {
    valid: [
      {
        title: "Exactly the limit",
        description: "Prints tides.",
        fields: "when_to_use: At sea.",
        options: { max: 20 },
      },
      { title: "A skill that is not listed", fields: "disable-model-invocation: true", options: { max: 20 } },
    ],
    invalid: [
      {
        title: "Too long together",
        description: "Prints tides.",
        fields: "when_to_use: In port.",
        options: { max: 20 },
        marks: "when_to_use: In port.",
        says: "21 characters",
      },
    ],
  },
});
