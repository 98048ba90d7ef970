import type { Passage } from "@skillcheck/core";
import { definePatterns, pattern, type PatternMatch } from "../patterns/index.js";
import { isEnglish } from "./language.js";
import { isQuoted } from "./quotation.js";

const CLAUSE_ENDS = /(?=\s?(?:$|[.;!]))/;
const ANYTHING = /data|files|documents|content|tasks|information|things/;
const HELPS = /helps?|assists?|aids?|(?:provides?|offers?)\s(?:help|assistance)/;
const HANDLES = /process(?:es)?|handles?|manages?|works?\swith|deals?\swith/;
const ALL_SORTS =
  /various|miscellaneous|assorted|all\s(?:kinds|sorts)\sof|a\s(?:wide\s)?(?:variety|range|number|bunch)\sof/;

const FILLERS = definePatterns({
  // In place of the task, not in a trigger such as "when the user needs help with tides".
  "helps with": {
    pattern: pattern`\b(?<=^|[.;!]\s|\b(?:skill|tool|that|which|it|this|can)\s)${HELPS}(?:\s(?:you|out|users?|the\suser))?\swith\b`,
    example: ["Helps with tides.", "A skill that provides assistance with charts."],
  },
  stuff: {
    pattern: /\b(?:does|do|doing|handles?|manages?|for|with|and|other|some|various|related)\sstuff\b/i,
    example: "Does stuff.",
  },
  "does things with": {
    pattern: /\bdoes\s(?:some\s)?things(?=\s(?:with|for|to)\b)/i,
    example: "Does things to charts.",
  },
  "things, and no more": {
    pattern: pattern`\b(?:(?:does|handles?|manages?)\s(?:some\s)?|(?:various|other|many|different)\s)things${CLAUSE_ENDS}`,
    example: "Prints tables and other things.",
  },
  "handles anything": {
    pattern: pattern`\b(?<=^|[.;!]\s)${HANDLES}\s(?:the\s)?${ANYTHING}(?:\s(?:and|or)\s${ANYTHING})?(?:\sfor\s(?:you|the\suser|users))?${CLAUSE_ENDS}`,
    example: ["Processes data.", "Works with files and documents for you."],
  },
  "all sorts of tasks": {
    pattern: pattern`\b${ALL_SORTS}\s(?:[\w-]+\s)?(?:tasks|things|operations|purposes|needs|activities|utilities|jobs)\b`,
    example: "For a wide range of harbour tasks.",
  },
  "and such": {
    pattern: pattern`\b(?:and|or)\s(?:such|whatnot|whatever|things|the\slike)${CLAUSE_ENDS}`,
    example: "Prints tables, charts and the like.",
  },
});

/** "Helps with" is no filler where the task has been named before it, and particulars follow. */
function addsDetail({ text, before, after }: PatternMatch): boolean {
  const particulars = after.split(/[.!;]\s/, 1)[0] ?? "";
  return /^(?:help|assist|aid)/i.test(text) && before.length > 40 && particulars.length > 50;
}

/** The filler that stands where a task should be named: "helps with", "processes data", "does stuff". */
export function findVagueWording(passage: Passage): readonly Passage[] {
  const fillers = FILLERS.findAll(passage).filter((match) => !isQuoted(match) && !addsDetail(match));
  return fillers.length > 0 && isEnglish(passage.text) ? fillers : [];
}
