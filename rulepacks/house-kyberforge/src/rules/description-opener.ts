import { defineRule, quote } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";

const OPENER = /^[*_]{0,2}(?:this(?![\w-])(?: [\w-]+)?|(?:an?|the) (?:[\w-]+ ){0,2}skill\b|skill (?:for|to|that)\b)/i;

export const descriptionOpener = defineRule({
  name: "description-opener",
  severity: "error",
  summary: "The description tells the agent when to act, and does not introduce the skill.",
  why: "An agent reads a description to decide what to do next. An instruction answers that; a remark about the skill spends the first words on nothing.",
  help: 'Open with an instruction, such as "Use when ...".',
  ...houseStyle("description"),
  messages: { descriptive: ({ text }: { text: string }) => `The description opens with ${quote(text)}.` },
  check({ skill, report }) {
    const opener = skill.description?.find(OPENER);
    if (opener) report("descriptive", opener, opener);
  },
  examples: {
    valid: [
      { title: "An instruction", description: "Use this skill when asked about tides." },
      { title: "A word that starts alike", description: "Thistle Bay tide times. Use when asked for them." },
    ],
    invalid: [
      { title: "This skill", description: "This skill should be used for tides.", marks: "This skill" },
      { title: "This is", description: ">\n  This is the tide almanac.", marks: "This is" },
      { title: "A skill that", description: "A small skill that prints tides.", marks: "A small skill" },
    ],
  },
});
