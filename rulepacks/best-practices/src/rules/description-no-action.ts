import { findTrigger } from "@skillcheck/analysis";
import { defineRule } from "@skillcheck/core";
import { isChosenByAgent, isDetailed, isRoutedByField, wholeDescription } from "../descriptions.js";
import { IMPLIED_OCCASIONS, isWrittenAsCommand } from "../occasions.js";
import { AUTHORING_GUIDE } from "../sources.js";
import { namesTask, opensWithThing } from "../vocabulary.js";

/** How a trigger says that a subject came up. These verbs are no task of the skill. */
const RAISES_A_SUBJECT = /\b(?:ask(?:s|ed|ing)? about|mention(?:s|ed|ing)?)\b/gi;

const NO_TASK = {
  message: "The description says when to use the skill, but has no verb for what it does.",
  help: 'Open with what the skill does, such as "Extracts" or "Validates".',
  severity: "suggestion",
} as const;

const NO_OCCASION = {
  message: "The description does not say when to use the skill, and may name no task either.",
  help: 'Add the requests that call for it, such as "Use when the user asks to …", and see that it opens with a verb.',
};

export const descriptionNoAction = defineRule({
  name: "description-no-action",
  severity: "warning",
  summary: "The description names a task.",
  why: 'Requests ask for something to be done. A description that only names a subject gives an agent nothing to match them with. No list holds every verb, so unless the description plainly opens with a thing, such as "Notes on …" or "A toolkit for …", the message claims only that the occasion is missing. That is a suggestion for a slash command, and for a description of 20 words or more.',
  help: 'Open with what the skill does, such as "Extracts" or "Validates", and go on with when to use it.',
  source: AUTHORING_GUIDE,
  covers: ["R2.5", "R2.6", "R9.2"],
  supersedes: ["best-practices/description-no-trigger"],
  messages: {
    // These wordings share one id, which is part of the fingerprints in baselines.
    none: ({ isImplied, isThing, isMild }: { isImplied: boolean; isThing: boolean; isMild: boolean }) => {
      if (isImplied) return NO_TASK;
      if (isThing) return "The description says neither what the skill does nor when to use it.";
      return isMild ? { ...NO_OCCASION, severity: "suggestion" as const } : NO_OCCASION;
    },
    noTask: () => NO_TASK,
  },
  check({ skill, report }) {
    const description = wholeDescription(skill);
    if (!description || !isChosenByAgent(skill)) return;
    if (!findTrigger(skill)) {
      if (namesTask(description.text)) return;
      const isImplied = IMPLIED_OCCASIONS.test(description.text);
      const isThing = opensWithThing(description.text);
      const isMild = isDetailed(description) || isWrittenAsCommand(skill) || isRoutedByField(skill);
      report("none", description, { isImplied, isThing, isMild }, isImplied ? { covers: ["R9.2"] } : undefined);
      return;
    }
    const listing = `${description.text} ${skill.field("when_to_use")?.passage?.text ?? ""}`;
    if (!namesTask(listing.replace(RAISES_A_SUBJECT, "about")))
      report("noTask", description, undefined, { covers: ["R9.2"] });
  },
  examples: {
    valid: [
      { title: "A task", description: "Prints tide times for a harbour." },
      { title: "An unusual verb", description: "Dredges silted harbour channels." },
      { title: "A task as a noun", description: "Tide prediction for small harbours." },
      { title: "A conversion", description: "Offline text-to-speech for harbour notices." },
      { title: "An occasion alone", description: "For questions about the tide." },
      { title: "Another language", description: "Eine Sammlung von Gezeiten für die Küste." },
    ],
    invalid: [
      {
        title: "A subject",
        description: "Tides and currents of the North Sea.",
        marks: "Tides and currents of the North Sea.",
        says: "neither",
      },
      {
        title: "No occasion, and a first word that may be a verb",
        description: "Moor small boats at crowded quays.",
        marks: "Moor small boats at crowded quays.",
        says: "may name no task",
      },
      {
        title: "The same in a slash command",
        description: "Moor small boats at crowded quays.",
        fields: 'argument-hint: "[quay]"',
        marks: "Moor small boats at crowded quays.",
        severity: "suggestion",
      },
      {
        title: "A subject and an occasion",
        description: "Tide tables. Use when tides are the topic.",
        marks: "Tide tables. Use when tides are the topic.",
        severity: "suggestion",
      },
      {
        title: "A subject and its caller",
        description: "Tide tables. Not standalone.",
        marks: "Tide tables. Not standalone.",
        severity: "suggestion",
      },
      {
        title: "Only the user does something",
        description: "Tide tables. Use when the user asks about tides.",
        marks: "Tide tables. Use when the user asks about tides.",
        severity: "suggestion",
      },
      {
        title: "A container",
        description: "A collection of harbour utilities.",
        marks: "A collection of harbour utilities.",
      },
    ],
  },
});
