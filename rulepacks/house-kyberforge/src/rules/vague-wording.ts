import { findVagueWording } from "@skillcheck/analysis";
import { defineRule, quote } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";

export const vagueWording = defineRule({
  name: "vague-wording",
  severity: "error",
  summary: "The description names its tasks, with no filler in their place.",
  why: "Filler fits every request equally, so the agent has nothing to match one against.",
  help: 'Name the action and what it acts on: "converts tide tables to CSV", not "helps with tides".',
  ...houseStyle("description"),
  covers: ["R2.9"],
  supersedes: ["best-practices/description-vague"],
  messages: { filler: ({ text }: { text: string }) => `${quote(text)} stands where a task should be named.` },
  check({ skill: { description }, report }) {
    const [filler] = description ? findVagueWording(description) : [];
    if (filler) report("filler", filler, filler);
  },
  examples: {
    valid: [
      { title: "A named task", description: "Use to convert tide tables to CSV." },
      { title: "A user's words", description: 'Use when the user says "help with tides".' },
    ],
    invalid: [{ title: "Helps with", description: "Helps with tides.", marks: "Helps with" }],
  },
});
