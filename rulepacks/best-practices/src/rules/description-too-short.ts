import { findTrigger } from "@skillcheck/analysis";
import { defineRule, lengthOf, option, plural } from "@skillcheck/core";
import { isChosenByAgent, isSignpost, wholeDescription } from "../descriptions.js";
import { isWrittenAsCommand } from "../occasions.js";
import { AUTHORING_GUIDE } from "../sources.js";

export const descriptionTooShort = defineRule({
  name: "description-too-short",
  severity: "warning",
  summary: "The description is long enough to choose the skill by.",
  why: "An agent sees only the name and the description when it chooses. Two or three words cannot say both what a skill does and when. An alias needs only the name of the skill that it stands for. For a skill that its user starts by name, this is only a suggestion.",
  help: "Say what the skill does, then when to use it.",
  source: AUTHORING_GUIDE,
  covers: ["R2.5", "R2.6"],
  supersedes: [
    "best-practices/description-no-action",
    "best-practices/description-no-trigger",
    "best-practices/description-generic",
  ],
  options: { minLength: option.count(24, "The fewest characters that a description may have.") },
  messages: {
    short: ({ length, isMild }: { length: number; isMild: boolean }) => ({
      message: `The description has only ${plural(length, "character")}.`,
      severity: isMild ? ("suggestion" as const) : ("warning" as const),
    }),
  },
  check({ skill, options, report }) {
    const description = wholeDescription(skill);
    if (!description) return;
    const length = lengthOf(description.text);
    if (length >= options.minLength || isSignpost(skill)) return;
    const lacksTrigger = isChosenByAgent(skill) && !findTrigger(skill);
    const isMild = !isChosenByAgent(skill) || isWrittenAsCommand(skill);
    report("short", description, { length, isMild }, { covers: lacksTrigger ? ["R2.5", "R2.6"] : ["R2.5"] });
  },
  examples: {
    valid: [
      { title: "Exactly at the limit", description: "Use for tidal questions." },
      { title: "An alias", description: "→ sea-state" },
      { title: "A script that needs fewer characters", description: "用户询问潮汐时，列出涨落时间。" },
      {
        title: "Cut short by ` #`, which spec/value-truncated reports",
        description: "Posts to #sailing when the tide turns.",
      },
    ],
    invalid: [
      { title: "A label", description: "Tide tables", marks: "Tide tables", says: "11 characters" },
      {
        title: "Started by hand",
        description: "Print the tides",
        fields: "disable-model-invocation: true",
        marks: "Print the tides",
        severity: "suggestion",
      },
      {
        title: "A higher limit",
        description: "Prints tides when asked to.",
        options: { minLength: 40 },
        marks: "Prints tides when asked to.",
      },
    ],
  },
});
