import { definePatterns, isQuoted, pattern } from "@skillcheck/analysis";
import { defineRule, spanning } from "@skillcheck/core";
import { englishDescription } from "../descriptions.js";
import { REAL_SKILLS } from "../sources.js";

const FIRST = /(?<!use (?:this )?)first(?=,| \w+s\b)|(?<=^|[.:] )first|(?:starts?|begins?) by/;
const LATER = /then|next(?=,)|after that|afterwards|followed by|finally|lastly/;
/** Each marks a step. `needed` is how many such marks make a procedure. */
const STEP_MARKS = definePatterns({
  "a word of order": {
    pattern: pattern`(?<![\w-])(?:${FIRST}|${LATER})(?![\w-])`,
    example: "First reads the feed, then prints it.",
    needed: 2,
  },
  "then, at the end of a list": {
    pattern: /(?<=,[^,.]{1,60},[^,.]{1,60}, (?:and )?)then\b/,
    example: "Reads, sorts, checks, then prints.",
    needed: 1,
  },
  "a named step": { pattern: /\b(?:step|phase) \d\b/i, example: "Step 1 reads the feed.", needed: 2 },
  "a number": { pattern: /(?<=^|\s)\(?\d[.)](?=\s)/, example: "(1) reads the feed", needed: 3 },
  "an arrow in a chain": {
    pattern: /(?<= )(?:→|->)(?= [^,.;→>]{1,40} (?:→|->) )|(?<= (?:→|->) [^,.;→>]{1,40} )(?:→|->)/,
    example: "Read -> sort -> print",
    needed: 2,
  },
});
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
    if (!description) return;
    for (const matches of STEP_MARKS.findEach(description)) {
      const marks = matches.filter((mark) => !isQuoted(mark) && !/\([^)]+$/.test(mark.before));
      const [first, last] = [marks[0], marks.at(-1)];
      if (
        !first ||
        !last ||
        marks.length < first.entry.needed ||
        LISTS_CASES.test(first.before.split(". ").at(-1) ?? "")
      )
        continue;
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
