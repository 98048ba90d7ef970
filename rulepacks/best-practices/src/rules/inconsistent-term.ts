import { findInconsistentTerms, spellingsOf } from "@skillcheck/analysis";
import { defineCollectionRule, quote } from "@skillcheck/core";
import { AUTHORING_GUIDE } from "../sources.js";

export const inconsistentTerm = defineCollectionRule({
  name: "inconsistent-term",
  severity: "suggestion",
  summary: "A term is spelt in one way throughout a skill, and throughout the skills of one folder or plugin.",
  why: "A search for one spelling misses the other, and a reader may take them for two things.",
  help: "Choose one spelling.",
  source: AUTHORING_GUIDE,
  covers: ["R6.3"],
  needs: "text",
  appliesTo: ["skill", "command"],
  messages: {
    spelt: ({ rare, usual }: { rare: string; usual: string }) =>
      `${quote(rare)} is ${quote(usual)} elsewhere in the skill.`,
    across: ({ rare, usual, other }: { rare: string; usual: string; other: string }) =>
      `${quote(rare)} is ${quote(usual)} in ${other}.`,
  },
  collect: ({ skill }) => spellingsOf(skill),
  check({ collection, report }) {
    const settled = collection.members.flatMap((member) => {
      const mixed = findInconsistentTerms(member.fact);
      for (const { usual, rare } of mixed)
        report("spelt", { member, at: rare }, { rare: rare.spelling, usual: usual.spelling });
      return member.fact
        .filter(({ term }) => !mixed.some(({ rare }) => rare.term === term))
        .map((use) => ({ ...use, member }));
    });
    for (const { usual, rare } of findInconsistentTerms(settled)) {
      report("across", rare, { rare: rare.spelling, usual: usual.spelling, other: usual.member.path });
    }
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
      { title: "The plural of analysis", more: "Analyze the tables. Keep both analyses, then analyze the result." },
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
      {
        title: "In a sibling",
        more: "Load the dataset. Sort the dataset.",
        siblings: [{ name: "moon-phase", more: "Save the data set." }],
        marks: "data set",
        says: "skills/tide-table",
      },
      { title: "A product", more: "Push to GitHub, and open Github.", marks: "Github" },
      { title: "In another file", files: { "references/ports.md": "Each harbor has a gauge." }, marks: "harbor" },
    ],
  },
});
