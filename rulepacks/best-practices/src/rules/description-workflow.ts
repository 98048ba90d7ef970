import { isQuoted } from "@skillcheck/analysis";
import { defineRule, spanning } from "@skillcheck/core";
import { englishDescription } from "../descriptions.js";
import { REAL_SKILLS } from "../sources.js";

/** Each marks a step, with how many such marks make a procedure. */
const STEP_MARKS: readonly (readonly [RegExp, number])[] = [
  [
    /(?<![\w-])(?:(?<!use (?:this )?)first(?=,| \w+s\b)|(?<=^|[.:] )first|(?:starts?|begins?) by|then|next(?=,)|after that|afterwards|followed by|finally|lastly)(?![\w-])/i,
    2,
  ],
  [/(?<=,[^,.]{1,60},[^,.]{1,60}, (?:and )?)then\b/, 1],
  [/\b(?:step|phase) \d\b/i, 2],
  [/(?<=^|\s)\(?\d[.)](?=\s)/, 3],
  [/(?<= )(?:→|->)(?= [^,.;→>]{1,40} (?:→|->) )|(?<= (?:→|->) [^,.;→>]{1,40} )(?:→|->)/, 2],
];
const HINT = /first|(?:start|begin)s? by|then|next|after|followed|finally|lastly|(?:step|phase) \d|\d[.)]\s|→|->/i;
const LISTS_CASES =
  /\b(?:when(?:ever)?|use (?:\w+ ){0,2}for|triggers?|includ\w+|cases|covers|supports|features|modes|not)\b/i;

export const descriptionWorkflow = defineRule({
  name: "description-workflow",
  severity: "suggestion",
  summary: "The description leaves the steps to the body.",
  why: "An agent that finds a procedure in the description may follow that summary and never read the body.",
  help: "Say what the skill achieves and when to use it. Move the steps to the body.",
  source: REAL_SKILLS,
  covers: ["R2.8"],
  messages: { steps: () => "The description lists the skill's steps." },
  check({ skill, report }) {
    const description = englishDescription(skill);
    if (!description || !HINT.test(description.text)) return;
    for (const [pattern, needed] of STEP_MARKS) {
      const marks = description.findAll(pattern).filter((mark) => !isQuoted(mark) && !/\([^)]+$/.test(mark.before));
      const [first, last] = [marks[0], marks.at(-1)];
      if (!first || !last || marks.length < needed || LISTS_CASES.test(first.before.split(". ").at(-1) ?? "")) continue;
      return report("steps", spanning(first, last));
    }
  },
  examples: {
    valid: [
      { title: "Numbered occasions", description: "Prints tides. Use when (1) sailing, (2) fishing or (3) diving." },
      { title: "Conversions", description: "Converts CSV -> JSON, feet -> metres, GMT -> local time." },
      { title: "An aside", description: "Tracks the state of the tide (ebb → slack → flood)." },
      { title: "Numbered features", description: "Supports (1) tides, (2) currents and (3) depths." },
    ],
    invalid: [
      {
        title: "In words",
        description: "First finds the port, then reads its gauge.",
        marks: "First finds the port, then",
      },
      {
        title: "Numbered",
        description: "Works by (1) asking, (2) reading, (3) printing.",
        marks: "(1) asking, (2) reading, (3)",
      },
      { title: "With arrows", description: "Runs ask → read → check → print.", marks: "→ read → check →" },
    ],
  },
});
