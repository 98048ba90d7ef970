import { findVagueWording } from "@skillcheck/analysis";
import { defineRule } from "@skillcheck/core";
import { englishDescription, isDetailed, wholeDescription } from "../descriptions.js";
import { someOf } from "../messages.js";
import { AUTHORING_GUIDE } from "../sources.js";

export const descriptionVague = defineRule({
  name: "description-vague",
  severity: "warning",
  summary: "The description names its tasks, with no filler in their place.",
  why: '"Helps with" and "processes data" do not tell an agent which requests the skill can meet. In a description of 20 words or more, which mostly names the tasks as well, this is only a suggestion.',
  help: 'Name the tasks: "Merges and splits PDFs", not "Helps with PDFs".',
  source: AUTHORING_GUIDE,
  covers: ["R2.9"],
  appliesTo: ["skill", "command"],
  messages: {
    vague: ({ phrases, isMild }: { phrases: string[]; isMild: boolean }) => ({
      message: `The description is vague: ${someOf(phrases)}.`,
      severity: isMild ? ("suggestion" as const) : ("warning" as const),
    }),
  },
  check({ skill, report }) {
    const description = englishDescription(skill);
    if (!description) return;
    // Where ` #` has cut the description, its last words only seem to end a sentence.
    const found = findVagueWording(description).filter(
      ({ at }) => wholeDescription(skill) || at.end < description.at.end,
    );
    if (found[0])
      report("vague", found[0], { phrases: found.map(({ text }) => text), isMild: isDetailed(description) });
  },
  examples: {
    valid: [
      { title: "A user who needs help", description: "Prints tides. Use when the user needs help with a crossing." },
      {
        title: "Particulars after the task",
        description:
          "Plans a crossing of the estuary by the tide table. Helps with slack water, clearance under bridges and overnight berths.",
      },
      { title: "Data of a named kind", description: "Processes data from tide gauges." },
      { title: "A quoted request", description: 'Prints tides. Triggers on "boat stuff and such".' },
      {
        title: "Cut short by ` #`, which spec/value-truncated reports",
        description: "Processes data #tagged by tide gauges.",
      },
    ],
    invalid: [
      { title: "Helps with", description: "Helps with tides.", marks: "Helps with" },
      { title: "Processes data", description: "Processes data. Use for tides.", marks: "Processes data" },
      { title: "Various tasks", description: "Performs various harbour tasks.", marks: "various harbour tasks" },
      {
        title: "Before the particulars",
        description:
          "Helps with tide tables for high and low water, slack water, clearance under bridges and overnight berths. Use when planning a crossing.",
        marks: "Helps with",
        severity: "suggestion",
      },
      { title: "Stuff", description: "Does stuff with charts.", marks: "Does stuff" },
    ],
  },
});
