import { findTrigger } from "@skillcheck/analysis";
import { defineRule } from "@skillcheck/core";
import { isChosenByAgent, isDetailed, isRoutedByField, wholeDescription } from "../descriptions.js";
import { IMPLIED_OCCASIONS, isWrittenAsCommand } from "../occasions.js";
import { AUTHORING_GUIDE } from "../sources.js";

/** A skill that is not written yet is not meant to be chosen. */
const NOT_WRITTEN = /\bnot (?:yet implemented|implemented yet)\W{0,3}$/i;

const DETAILED_EXAMPLE =
  "Prints a harbour's high and low water from the almanac, corrects the heights by air pressure, and draws the day's tidal curve.";

export const descriptionNoTrigger = defineRule({
  name: "description-no-trigger",
  severity: "warning",
  summary: "The description says when to use the skill.",
  why: "An agent decides from the description alone, so a section of the body on when to use the skill comes too late. Any way of saying when counts, in the description or in when_to_use, and so does a list of the occasions or topics that it serves. A skill that is written as a slash command needs none, and neither does an alias, a retired skill or one that calls itself internal. For a description of 20 words or more, which gives a request much to match, this is only a suggestion. So it is where paths names the files that call for the skill, and where the repository's own program picks skills by a field such as triggers.",
  help: 'Add the requests or situations that call for it, such as "Use when the user asks to …".',
  source: AUTHORING_GUIDE,
  covers: ["R2.6"],
  messages: {
    none: ({ isMild }: { isMild: boolean }) => ({
      message: "The description does not say when to use the skill.",
      severity: isMild ? ("suggestion" as const) : ("warning" as const),
    }),
  },
  check({ skill, report }) {
    const description = wholeDescription(skill);
    if (!description || NOT_WRITTEN.test(description.text)) return;
    if (findTrigger(skill) || !isChosenByAgent(skill) || isWrittenAsCommand(skill)) return;
    if (IMPLIED_OCCASIONS.test(description.text)) return;
    report("none", description, { isMild: isDetailed(description) || isRoutedByField(skill) });
  },
  examples: {
    valid: [
      { title: "A purpose", description: "Prints tide times. Use it to plan a crossing." },
      { title: "A moment", description: "Prints tide times. Run before leaving harbour." },
      { title: "Words to listen for", description: "Prints tide times. Triggers on ebb, flood and slack water." },
      { title: "A condition", description: "Prints tide times if the user names a harbour." },
      {
        title: "In when_to_use",
        description: "Prints tide times for a harbour.",
        fields: "when_to_use: Planning a crossing",
      },
      { title: "A schedule", description: "Prints the tide times of a harbour. Runs every morning." },
      {
        title: "A field that gives its command",
        description: "Prints tide times for a harbour.",
        fields: "command: /tides",
      },
      {
        title: "Called by name in Codex",
        description: "Prints tide times for a harbour.",
        more: "Invoke it with `$tide-table`.",
      },
      {
        title: "A command that Codex has imported",
        path: ".agents/skills/source-command-tides/SKILL.md",
        description: "Prints tide times for a harbour.",
      },
      {
        title: "Started by hand",
        description: "Prints tide times for a harbour.",
        fields: "disable-model-invocation: true",
      },
      {
        title: "Started by hand in Codex",
        description: "Prints tide times for a harbour.",
        files: { "agents/openai.yaml": "policy:\n  allow_implicit_invocation: false\n" },
      },
      {
        title: "A closing list of occasions",
        description: "Prints tide times, for route planning and harbour logistics.",
      },
      { title: "The work that it guides", description: "Guidance for mooring in a tidal harbour." },
      { title: "Its caller", description: "Prints tide times. Invoked by the passage-plan skill." },
      {
        title: "A part of a larger flow",
        description: "Prints tide times. Loaded by the passage flows; not user-facing.",
      },
      {
        title: "A command with arguments",
        description: "Prints tide times for a harbour.",
        fields: 'argument-hint: "[harbour]"',
      },
      {
        title: "A command by its usage",
        description: "Prints tide times for a harbour.",
        more: "Usage: `/tide-table Leith`",
      },
      { title: "The requests that it takes", description: "Answers tide and current questions from the almanac." },
      { title: "A skill that has been retired", description: "Deprecated: sea-state has taken over from this skill." },
      { title: "A skill that has been renamed", description: "Renamed → install sea-state instead." },
      { title: "An alias", description: "Alias for the sea-state skill." },
      { title: "A skill that is not written yet", description: "Prints river levels (not yet implemented)." },
      { title: "Another language", description: "Affiche les horaires des marées pour un port." },
      {
        title: "Cut short by ` #`, which spec/value-truncated reports",
        description: "Posts the day's tide times to #sailing. Use when asked.",
      },
      { title: "An internal skill", description: "Internal skill. Holds the formulas of the almanac." },
      { title: "One that others call", description: "Tide formulas, not invoked directly." },
      { title: "A command's part", description: "Instructions for the /sea:tides command." },
      {
        title: "An internal part that no user starts",
        description: "Internal contract of the gauge's runtime.",
        fields: "user-invocable: false",
      },
    ],
    invalid: [
      {
        title: "A daily thing, and no schedule",
        description: "Runs daily soundings of the harbour.",
        marks: "Runs daily soundings of the harbour.",
      },
      {
        title: "Another kind of usage",
        description: '"Reports disk usage: /var and /home."',
        marks: "Reports disk usage: /var and /home.",
      },
      {
        title: "A shim as its subject",
        description: "Compatibility shim generator that converts old charts.",
        marks: "Compatibility shim generator that converts old charts.",
      },
      {
        title: "Triggers that only the repository's own router reads",
        path: "skills/tide-table/SKILL.md",
        description: "Prints tide times for a harbour.",
        fields: "triggers: [ebb, flood]",
        repository: { "README.md": "", "src/route.py": 'fm = parse("SKILL.md")\nmatch(fm["triggers"])' },
        marks: "Prints tide times for a harbour.",
        severity: "suggestion",
      },
      {
        title: "Triggers that nothing reads",
        description: "Prints tide times for a harbour.",
        fields: "triggers: [ebb, flood]",
        marks: "Prints tide times for a harbour.",
        severity: "warning",
      },
      {
        title: "Only what it does",
        description: "Prints tide times for a harbour.",
        marks: "Prints tide times for a harbour.",
      },
      {
        title: "What it does, in detail",
        description: DETAILED_EXAMPLE,
        marks: DETAILED_EXAMPLE,
        severity: "suggestion",
      },
      {
        title: "Only what it takes",
        description: "Prints tide times for a harbour and a day.",
        marks: "Prints tide times for a harbour and a day.",
      },
      {
        title: "Only when not to",
        description: "Prints tide times. Do not use for rivers.",
        marks: "Prints tide times. Do not use for rivers.",
      },
      {
        title: "A skill for certain files",
        description: "Rules of the almanac's tide tables.",
        fields: "paths: tables/**",
        marks: "Rules of the almanac's tide tables.",
        severity: "suggestion",
      },
      {
        title: "A skill about something internal",
        description: "Internal tide tables of the harbour office.",
        marks: "Internal tide tables of the harbour office.",
        severity: "warning",
      },
      {
        title: "A skill about what is not called",
        description: "Finds functions that are not called directly.",
        marks: "Finds functions that are not called directly.",
      },
    ],
  },
});
