import { definePatterns } from "@skillcheck/analysis";
import { defineRule } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";

const ABOUT_ROUTING =
  /^(?:(?:also |always |only )?(?:use|trigger\w*|activate|invoke)\b|do not|don['’]t|not for|when\b|if\b)/i;
const OUTPUT = definePatterns({
  "produces a report with": {
    pattern:
      /\b(?:produces|outputs|returns|emits|prints|delivers) (?:[\w,/-]+ ){0,5}?(?:report|summary|table|brief|list|checklist|json|yaml|csv|markdown|findings)(?: [\w-]+)? (?:with|containing|(?:grouped|sorted|ranked|ordered) by|per|that lists)\b/i,
    example: "Prints a table sorted by height.",
  },
  "produces a format": {
    pattern:
      /\b(?<=^|\b(?:and|then) )(?:produces|outputs|returns|emits) (?:an? |the )?(?:[\w,-]+ ){0,2}?(?:structured|compact|formatted|machine-readable|json|yaml|csv|markdown)\b/i,
    example: "Returns a compact list.",
  },
  "output is formatted as": {
    pattern:
      /\b(?:output|results?|findings) (?:is |are )?(?:formatted|returned|printed|written|emitted|rendered) (?:as|in)\b/i,
    example: "Results are printed as rows.",
  },
  "writes something with parts": {
    pattern:
      /\b(?:generates|writes|creates|produces) [^.;]{1,60}? with (?:[\w-]+ ){0,2}?(?:columns|sections|fields|headings|one (?:row|line) per)\b/i,
    example: "Writes a sheet with three columns.",
  },
  "names the format": {
    pattern: /\boutput (?:format:|is (?:an? )?(?:json|yaml|csv|markdown|table)\b)/i,
    example: "Output format: CSV",
  },
});
const IMPLEMENTATION = definePatterns({
  "through a bundled tool": {
    pattern:
      /\b(?:via|using|uses|through|with|runs|by running|backed by|powered by) (?:an? |the |its )?(?:own )?(?:bundled|deterministic|embedded|included|helper) (?:[\w.-]+ ){0,3}?(?:scripts?|cli|binary|validator|parser|helpers?)\b/i,
    example: "Prints tides via a bundled parser.",
  },
  "through a script": {
    pattern:
      /\b(?:via|using|uses|through|runs|by running) (?:an? |the )?(?:(?:python|bash|shell|node) script\b|`?scripts\/\w)/i,
    example: "Prints tides using a Python script.",
  },
  "inner workings": {
    pattern:
      /\b(?:self-validat(?:es|ing)\b|under the hood\b|behind the scenes\b|internally,? (?:uses|calls|runs|it)\b)/i,
    example: "Calls a feed under the hood.",
  },
  "implemented in": {
    pattern: /\b(?<=^|\bis )(?:implemented (?:as|in|with|using)|built (?:with|using))\b/i,
    example: "Implemented in Rust.",
  },
  "through sub-agents": {
    pattern:
      /\b(?:spawns|dispatches|launches|fans out to|uses|using|via) (?:[\w-]+ ){0,3}?(?:sub-?agents|parallel (?:agents|workers))\b/i,
    example: "Spawns three sub-agents.",
  },
});
const FEATURE_LIST = /^(?:it |also )?(?:covers|supports|includes|features|capabilities|offers)\b|^(?:\w+s, ){3}/i;
const MIN_FEATURES = 4;

export const descriptionMechanics = defineRule({
  name: "description-mechanics",
  severity: "error",
  summary: "The description has no output format, implementation detail or feature list.",
  why: "An agent chooses a skill by what the user wants. How the skill works and what its result looks like matter only once it is chosen, and the body is read then.",
  help: "Move the detail into the body, and keep what decides whether to use the skill.",
  ...houseStyle("description"),
  messages: {
    output: () => "The description spells out the format of the output.",
    implementation: () => "The description says how the skill works inside.",
    features: () => "The description lists the skill's features.",
  },
  check({ skill, report }) {
    for (const sentence of skill.description?.sentences() ?? []) {
      // What follows "use when" is the user's request, whatever it mentions.
      const [own = ""] = sentence.text.split(/\buse (?:it |this skill |this )?when/i, 1);
      if (ABOUT_ROUTING.test(sentence.text)) continue;
      if (OUTPUT.test(own)) report("output", sentence);
      else if (IMPLEMENTATION.test(own)) report("implementation", sentence);
      else if (FEATURE_LIST.test(own) && own.split(/[,;] | and (?=[^,]{1,80}$)/).length >= MIN_FEATURES)
        report("features", sentence);
    }
  },
  examples: {
    valid: [
      { title: "What it makes", description: "Produces tide tables. Use when asked for one." },
      { title: "A format in the request", description: "Use when a tide gauge returns a JSON list with gaps." },
      { title: "A short scope", description: "Use for tides. Covers Wales and Cornwall." },
    ],
    invalid: [
      "Returns a short table with one row per tide.",
      "Writes a CSV file with three columns.",
      "Parses, checks, converts, plots and exports tables.",
      "Results are formatted as CSV.",
      "Checks itself via a bundled Python script.",
      "Under the hood it sums harmonics.",
      "Supports springs, neaps, surges and slack water.",
    ].map((marks) => ({ title: marks.slice(0, -1), description: `Use for tides. ${marks}`, marks })),
  },
});
