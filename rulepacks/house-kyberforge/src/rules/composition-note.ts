import { defineRule, quote } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { anyOf } from "../words.js";

const NOTE = anyOf(
  /(?:rather than|instead of) (?:duplicat|re-?implement)ing\b/,
  /(?:composes|wraps|builds on|built on top of|extends|delegates (?:\w+ )?to|hands off to|orchestrates|calls into) (?:the )?(?:[\w`/:-]+,? ){1,4}?(?:sub-?)?skills?\b/,
  /(?:composes|wraps|^builds on|(?:shared|invoked|called) by|delegates (?:\w+ ){0,3}to) [`/]?[a-z\d]+(?:-[a-z\d]+)+`?(?=[.,;]|$| (?:and|for|to|with)\b)/,
  /(?:cross-cutting|shared|umbrella|foundation(?:al)?|parent|orchestrator|router|wrapper|companion|building-block)(?: shared)? skills?\b/,
  /sub-?skills?\b/,
  /(?:human|user|agent)-facing (?:entry[ -]?point|front[ -]?(?:end|door)|wrapper|counterpart)/,
  /(?<=^|[.;—] |\b(?:is|as) )(?:the )?(?:main |single |primary |top-level )?entry[ -]?point (?:for|to|into|of)\b/,
  /(?:replaces|supersedes|successor to) the (?:old|former|previous|earlier|deprecated|legacy|retired)\b/,
  /(?:called|invoked|used|loaded|composed|shared) (?:internally )?by (?:the )?(?:[\w`/:-]+,? ){1,4}?skills?\b/,
  /(?:acts|serves) as (?:the|an?) (?:front door|router|dispatcher|facade)\b/,
  /part of the (?:[\w-]+ ){1,3}?skill (?:family|suite|set|chain)\b/,
  /thin (?:wrapper|layer) (?:around|over|on)\b/,
);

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
      const note = sentence.find(NOTE);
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
