import { defineRule } from "@skillcheck/core";
import { wholeDescription } from "../descriptions.js";
import { AUTHORING_GUIDE } from "../sources.js";
import { namesDomain, namesSubject } from "../vocabulary.js";

export const descriptionGeneric = defineRule({
  name: "description-generic",
  severity: "warning",
  summary: "The description has at least one word of its own domain.",
  why: "An agent matches the words of a request against descriptions. One that could belong to any skill matches everything or nothing. Where the verbs are specific and only their object is broad, that may be meant, and this is only a suggestion.",
  help: "Name the formats, tools and things that the skill works on.",
  source: AUTHORING_GUIDE,
  covers: ["R2.7", "R9.3"],
  messages: {
    generic: () => "No word of the description tells what the skill is about.",
    noSubject: () => ({
      message: "The description has verbs, but does not say what they work on.",
      severity: "suggestion" as const,
    }),
  },
  check({ skill, report }) {
    const description = wholeDescription(skill);
    if (!description) return;
    const text = `${description.text} ${skill.field("when_to_use")?.value.source ?? ""}`;
    if (!namesDomain(text)) report("generic", description);
    else if (!namesSubject(text)) report("noSubject", description, undefined, { covers: ["R9.3"] });
  },
  examples: {
    valid: [
      { title: "One domain word", description: "Processes PDF files. Use when needed." },
      { title: "A noun that is also a verb", description: "Reviews commits. Use when needed." },
      {
        title: "A domain in when_to_use",
        description: "Handles common user requests.",
        fields: "when_to_use: Tide questions",
      },
    ],
    invalid: [
      {
        title: "Any skill at all",
        description: "A powerful tool for everyday tasks.",
        marks: "A powerful tool for everyday tasks.",
      },
      {
        title: "Verbs alone",
        description: "Extracts, validates and generates things. Use when needed.",
        marks: "Extracts, validates and generates things. Use when needed.",
        says: "what they work on",
        severity: "suggestion",
      },
      {
        title: "An empty trigger",
        description: "Processes files. Use when the user needs it.",
        marks: "Processes files. Use when the user needs it.",
      },
    ],
  },
});
