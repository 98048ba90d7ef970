import { findInconsistentTerms, spellingsOf } from "@skillcheck/analysis";
import { defineRule, quote } from "@skillcheck/core";
import { AUTHORING_GUIDE } from "../sources.js";

export const inconsistentTerm = defineRule({
  name: "inconsistent-term",
  severity: "suggestion",
  summary: "A term is spelt in one way throughout a skill.",
  why: "A search for one spelling misses the other, and a reader may take them for two things.",
  help: "Choose one spelling.",
  source: AUTHORING_GUIDE,
  covers: ["R6.3"],
  needs: "text",
  appliesTo: ["skill", "command"],
  messages: {
    spelt: ({ rare, usual }: { rare: string; usual: string }) =>
      `${quote(rare)} is ${quote(usual)} elsewhere in the skill.`,
  },
  check({ skill, report }) {
    for (const { usual, rare } of findInconsistentTerms(spellingsOf(skill)))
      report("spelt", rare, { rare: rare.spelling, usual: usual.spelling });
  },
  examples: {
    valid: [
      {
        title: "A verb and its noun",
        more: "Set up the gauge. The setup is a command-line job, so use the command line.",
      },
      { title: "Code and paths", more: "Give the file name as `filename`, as in docs/filename.md." },
      {
        title: "A noun and a verb, and a constant",
        more: "If the user names a port, ask for a username. The USER-NAME header takes it.",
      },
      { title: "Two different words", more: "Re-sign the log if the keepers resign." },
    ],
    invalid: [
      {
        title: "A compound",
        more: "Load the dataset. Sort the dataset. Save the data set.",
        marks: "data set",
        says: '"dataset"',
      },
      {
        title: "A hyphen",
        more: "Note the waterline. Mark the water-line, then paint the waterline.",
        marks: "water-line",
      },
      { title: "A product", more: "Push to GitHub, and open Github.", marks: "Github" },
      { title: "In another file", files: { "references/ports.md": "Each harbor has a gauge." }, marks: "harbor" },
    ],
  },
});
