import { defineQuestion, spanning } from "@skillcheck/core";
import { AUTHORING_GUIDE } from "../sources.js";

/** With more examples than this, the reviewer gets one passage that spans them all. */
const MOST_PASSAGES = 3;

export const concreteExamples = defineQuestion({
  name: "concrete-examples",
  severity: "suggestion",
  summary: "Examples show real input and output.",
  question: "Do the examples show real input and output, and not abstract placeholders?",
  why: "An agent copies the form of an example. One made of foo and bar shows it little.",
  help: "Replace stand-ins with a real request and its real result.",
  source: AUTHORING_GUIDE,
  covers: ["R6.4"],
  needs: "text",
  passages({ skill: { body } }) {
    const sections = body.sections.filter(({ title }) => /\b(?:examples?|samples?|usage)\b/i.test(title));
    const examples = sections.length > 0 ? sections : body.codeBlocks;
    const passages = examples.map(({ content }) => content.trim()).filter(({ text }) => text !== "");
    if (!passages[0] || passages.length <= MOST_PASSAGES) return passages;
    return [
      spanning(
        passages[0],
        passages.reduce((last, each) => (each.at.end > last.at.end ? each : last)),
      ),
    ];
  },
  examples: {
    valid: [{ title: "No examples" }],
    invalid: [
      { title: "A section of examples", more: "## Example\n\nDover: 06:12, 6.1 m", marks: "Dover: 06:12, 6.1 m" },
      { title: "Otherwise, the code blocks", more: "```sh\ntides PORT\n```", marks: "tides PORT" },
      {
        title: "Many, as one stretch",
        more: "```\na\n```\n```\nb\n```\n```\nc\n```\n```\nd\n```",
        marks: "a\n```\n```\nb\n```\n```\nc\n```\n```\nd",
      },
    ],
  },
});
