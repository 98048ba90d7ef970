import { definePatterns } from "@skillcheck/analysis";
import { defineRule, quote } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";

const NOTE = definePatterns({
  "rather than duplicating": {
    pattern: /\b(?:rather than|instead of) (?:duplicat|re-?implement)ing\b/i,
    example: "Calls the feed rather than duplicating it.",
  },
  "builds on a skill": {
    pattern:
      /\b(?:composes|wraps|builds on|built on top of|extends|delegates (?:\w+ )?to|hands off to|orchestrates|calls into) (?:the )?(?:[\w`/:-]+,? ){1,4}?(?:sub-?)?skills?\b/i,
    example: "Builds on the tide-feed skill.",
  },
  "wraps something by name": {
    pattern:
      /\b(?:composes|wraps|^builds on|(?:shared|invoked|called) by|delegates (?:\w+ ){0,3}to) [`/]?[a-z\d]+(?:-[a-z\d]+)+`?(?=[.,;]|$| (?:and|for|to|with)\b)/i,
    example: "Wraps tide-feed.",
  },
  "a skill's place among others": {
    pattern:
      /\b(?:cross-cutting|shared|umbrella|foundation(?:al)?|parent|orchestrator|router|wrapper|companion|building-block)(?: shared)? skills?\b/i,
    example: "An umbrella skill for the sea.",
  },
  "a sub-skill": { pattern: /\bsub-?skills?\b/i, example: "Has three sub-skills." },
  "a front for somebody": {
    pattern: /\b(?:human|user|agent)-facing (?:entry[ -]?point|front[ -]?(?:end|door)|wrapper|counterpart)/i,
    example: "The user-facing wrapper.",
  },
  "an entry point": {
    pattern:
      /\b(?<=^|[.;—] |\b(?:is|as) )(?:the )?(?:main |single |primary |top-level )?entry[ -]?point (?:for|to|into|of)\b/i,
    example: "The main entry point for charts.",
  },
  "a successor": {
    pattern: /\b(?:replaces|supersedes|successor to) the (?:old|former|previous|earlier|deprecated|legacy|retired)\b/i,
    example: "Replaces the old tide printer.",
  },
  "used by a skill": {
    pattern:
      /\b(?:called|invoked|used|loaded|composed|shared) (?:internally )?by (?:the )?(?:[\w`/:-]+,? ){1,4}?skills?\b/i,
    example: "Called by the harbour skill.",
  },
  "acts as a router": {
    pattern: /\b(?:acts|serves) as (?:the|an?) (?:front door|router|dispatcher|facade)\b/i,
    example: "Acts as a dispatcher.",
  },
  "part of a family": {
    pattern: /\bpart of the (?:[\w-]+ ){1,3}?skill (?:family|suite|set|chain)\b/i,
    example: "Part of the harbour skill suite.",
  },
  "a thin wrapper": {
    pattern: /\bthin (?:wrapper|layer) (?:around|over|on)\b/i,
    example: "A thin layer over the feed.",
  },
});

export const compositionNote = defineRule({
  name: "composition-note",
  severity: "error",
  summary: "The description does not say how the skill fits together with others.",
  why: "What a skill is built from, or what it replaced, never decides whether a request belongs to it, and yet is loaded into every conversation.",
  help: "Move the note into the body, or into the repository's own documentation.",
  ...houseStyle("description"),
  supersedes: ["house/description-mechanics"],
  messages: {
    note: ({ text }: { text: string }) => `${quote(text)} is a note on architecture, not on when to use the skill.`,
  },
  check({ skill, report }) {
    for (const sentence of skill.description?.sentences() ?? []) {
      const note = NOTE.find(sentence);
      if (note) report("note", note, note);
    }
  },
  examples: {
    valid: [
      { title: "Composing as the task", description: "Composes harbour notices. Use when asked to compose one." },
      { title: "Entry points as the subject", description: "Use when asked to find entry points for a harbour." },
      { title: "Replacing as the task", description: "Replaces feet with metres. Use for old tide tables." },
      { title: "Builds as the subject", description: "Use to debug builds on cloud-run." },
    ],
    invalid: [
      {
        title: "A named part",
        description: "Use for tides. Delegates the sums to moon-phase.",
        marks: "Delegates the sums to moon-phase",
      },
      {
        title: "What it is made of",
        description: "Use for tides. Builds on the moon-phase skill.",
        marks: "Builds on the moon-phase skill",
      },
      { title: "A named base", description: "Use for tides. Builds on moon-phase.", marks: "Builds on moon-phase" },
      {
        title: "Reuse",
        description: "Use for tides. Calls the almanac rather than duplicating it.",
        marks: "rather than duplicating",
      },
      { title: "Its rank", description: "A cross-cutting skill for tides.", marks: "cross-cutting skill" },
      {
        title: "Its place",
        description: "Use for tides. The user-facing entry point.",
        marks: "user-facing entry point",
      },
      {
        title: "Its history",
        description: "Use for tides. Supersedes the old tide command.",
        marks: "Supersedes the old",
      },
      {
        title: "Its callers",
        description: "Use for tides. Invoked by other sailing skills.",
        marks: "Invoked by other sailing skills",
      },
    ],
  },
});
