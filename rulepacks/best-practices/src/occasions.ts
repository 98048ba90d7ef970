import { anyOf, definePatterns, pattern } from "@skillcheck/analysis";
import type { Skill } from "@skillcheck/core";

const ON_A_SCHEDULE = anyOf(
  /hourly|nightly|daily|weekly|monthly|quarterly|(?:mon|tues|wednes|thurs|fri|satur|sun)days?/,
  /(?:\w{1,10} of )?(?:each|every) (?:\d{1,3} )?(?:\w{0,6}day|morning|evening|night|hour|week|month|quarter|sprint)s?/,
);
/** Without this, "Runs daily standups" would be a schedule. */
const ENDS_SCHEDULE = /(?=[.,;]|$| (?:at|on|morning|evening|night)s?\b)/;

/** Ways of telling an agent when a skill fits, without a word for "when". */
export const IMPLIED_OCCASIONS = definePatterns({
  "a closing list of occasions": {
    pattern: /[,;—–-] ?\bfor\s[^.;]{3,200}?(?:,|\sand|\sor)\s[^.;]{3,200}\.?$/i,
    example: "Prints tides, for route planning and harbour logistics.",
  },
  "a list of three or more purposes": {
    pattern: /\bfor\s(?!(?:an?|the|each|every)\b)[\w /-]{3,40},\s[^.;]{3,200}\s(?:and|or)\s[^.;]{3,60}\.?$/i,
    example: "Prints tides for route planning, fishing and harbour logistics.",
  },
  "the work that it guides": {
    pattern:
      /\b(?:guides?|guidance|guidelines|instructions|practices|patterns|procedures?|playbook|recipes?|reference|rules|strategies|techniques|tips|workflow)\s(?:for|on|to)\s(?:[\w-]{1,20}\s)?(?![\w-]*thing)[\w-]{2,30}ing\b/i,
    example: ["Guidance for mooring in a tidal harbour.", "Techniques for reading a tidal curve."],
  },
  "what to look up in it": {
    pattern: /[.;] query(?: it| this)? for [\w -]{3,60}, \w/i,
    example: "The almanac. Query for springs, neaps, slack water.",
  },
  "the topics that it covers": {
    pattern: /\bcover(?:s|ing):?\s[^,;]{3,80},\s[^,;]{3,80}(?:,|\sand)\s/i,
    example: "Tide patterns. Covers springs, neaps and slack water.",
  },
  "that no request calls for it": {
    pattern:
      /\bnot (?:user-facing|(?:user-|directly )invo[ck]able|(?:a )?standalone)\b|\b(?:do not|never) (?:invoke|call|use)(?: it| this)? directly\b/i,
    example: [
      "Tide formulas. Not user-facing.",
      "Tide formulas. Not directly invocable.",
      "Tide formulas. Do not invoke directly.",
    ],
  },
  "that it is typed as a command": {
    pattern:
      /(?:\b(?:invoke|run|call)(?: it)? (?:explicitly|manually|only) (?:via|with|as)|(?:^|\. )(?:usage:|use via)) `?\/\w/i,
    example: [
      "Prints tides. Invoke explicitly via /tides.",
      "Prints tides. Usage: /tides HARBOUR",
      "Prints tides. Use via /tides.",
    ],
  },
  "that only a user or another skill starts it": {
    pattern: /\b(?:explicit|manual)(?:ly)? invo(?:cation|ked) only\b|^[[(]internal[\])]/i,
    example: ["Prints tides. Manual invocation only.", "(Internal) Prints tides."],
  },
  "that it always holds": {
    pattern:
      /(?:^|[.;] )(?:must )?always (?:appl(?:y|ies)|active|on)(?:\.|$)|[.,;—] (?:loaded|active|applies) (?:in|on|for|to) every (?:conversation|session)\b/i,
    example: ["Gives heights in metres. Always applies.", "Gives heights in metres, loaded in every conversation."],
  },
  "how often to run it": {
    pattern: /(?:^|[.;] ?|\n)\s?run (?:it |this )?(?:periodically|regularly|daily|weekly|monthly)\b/i,
    example: "Checks the charts. Run periodically.",
  },
  "its schedule": {
    pattern: pattern`(?:^|[.;] )(?:runs?|(?:best )?used) ${ON_A_SCHEDULE}${ENDS_SCHEDULE}`,
    example: ["Checks the charts. Runs 1st of each month.", "Checks the charts. Best used Monday morning."],
  },
  "a closing list of quoted requests": {
    pattern: /(?:[—–:.]|\/[\w:-]{2,64},) ?"[^"]{3,60}"(?:, ?"[^"]{3,60}"){2,20}\.?$/,
    example: ['Prints tides — "high water", "next ebb", "tide times"', 'Prints tides. "ebb", "flood", "tide times".'],
  },
  "the start of a session": {
    pattern: /\b(?:at|on) (?:the start of (?:a|each|every) session|(?:session|agent) start(?:up)?)\b/i,
    example: "Prints tides. Injected at session start.",
  },
  "its caller": {
    pattern:
      /(?<!\b(?:not|never)\s(?:be\s)?)\b(?:invoked|called|dispatched|(?:pre)?loaded|consulted|injected|used)\s(?:only\s)?(?:by|from|via|through)\s[^.]{0,60}?(?:\b(?:skills?|(?:sub-?)?agents?|commands?|hooks?|(?:work)?flows?|orchestrator)\b|\w:\w|(?<!\w)\/\w)/i,
    example: "Prints tides. Invoked by the passage-plan skill.",
  },
  "its caller's bare name": {
    pattern: /(?<!\b(?:not|never)\s(?:be\s)?)\b(?:invoked|dispatched)\s(?:only\s)?by\s`?[a-z\d]{1,30}-[a-z\d]/i,
    example: "Prints tides. Invoked by passage-plan.",
  },
});

/** Codex names a skill so when it makes one of another agent's slash command. */
const IMPORTED_COMMAND = "source-command-";
/** Codex has `$name` for what others write as `/name`. */
const INVOKED_IN_CODEX = /\binvoke\b[^.\n]{0,30}`\$([\w-]+)/gi;

/** Whether the skill is made to be typed as `/name`: it takes arguments, or presents itself as a command. */
export function isWrittenAsCommand(skill: Skill): boolean {
  if (skill.field("argument-hint")?.value.source || skill.field("arguments")) return true;
  if (skill.field("command")?.passage?.text.startsWith("/") || skill.folderName?.startsWith(IMPORTED_COMMAND))
    return true;
  const { text } = skill.body;
  if (/(?<!\\)\$ARGUMENTS\b/.test(text) || /^# .{1,80} command[ \t]*$/im.test(text)) return true;
  const typed = text.matchAll(/^(?:#{1,6} |[-*] )?(?:\W{0,2}usage\W{1,4})?`?\/(?:[\w-]+:)?([\w-]+)(?![\w/-])/gim);
  return [...typed, ...text.matchAll(INVOKED_IN_CODEX)].some(([, name]) => name === skill.name);
}
