import type { Match, Passage } from "@skillcheck/core";
import { isEnglish } from "./language.js";
import { isQuoted } from "./quotation.js";

const CLAUSE_ENDS = String.raw`(?=\s?(?:$|[.;!]))`;
const ANYTHING = `(?:data|files|documents|content|tasks|information|things)`;
const FILLERS = [
  // In place of the task, not in a trigger such as "when the user needs help with tides".
  String.raw`(?<=^|[.;!]\s|\b(?:skill|tool|that|which|it|this|can)\s)(?:helps?|assists?|aids?|(?:provides?|offers?)\s(?:help|assistance))(?:\s(?:you|out|users?|the\suser))?\swith`,
  String.raw`(?:does|do|doing|handles?|manages?|for|with|and|other|some|various|related)\sstuff`,
  String.raw`does\s(?:some\s)?things(?=\s(?:with|for|to)\b)`,
  String.raw`(?:(?:does|handles?|manages?)\s(?:some\s)?|(?:various|other|many|different)\s)things${CLAUSE_ENDS}`,
  String.raw`(?<=^|[.;!]\s)(?:process(?:es)?|handles?|manages?|works?\swith|deals?\swith)\s(?:the\s)?${ANYTHING}(?:\s(?:and|or)\s${ANYTHING})?(?:\sfor\s(?:you|the\suser|users))?${CLAUSE_ENDS}`,
  String.raw`(?:various|miscellaneous|assorted|all\s(?:kinds|sorts)\sof|a\s(?:wide\s)?(?:variety|range|number|bunch)\sof)\s(?:[\w-]+\s)?(?:tasks|things|operations|purposes|needs|activities|utilities|jobs)`,
  String.raw`(?:and|or)\s(?:such|whatnot|whatever|things|the\slike)${CLAUSE_ENDS}`,
];
const FILLER = new RegExp(String.raw`\b(?:${FILLERS.join("|")})\b`, "i");
const HINT =
  /(?:help|assist|aid|work|deal)[\w\s]{0,12}\swith|stuff|things|process|handle|manage|various|miscellaneous|assorted|(?:kinds|sorts|variety|range|number|bunch)\sof|such|what(?:not|ever)|the\slike/i;

/** "Helps with" is no filler where the task has been named before it, and particulars follow. */
function addsDetail({ text, before, after }: Match): boolean {
  const particulars = after.split(/[.!;]\s/, 1)[0] ?? "";
  return /^(?:help|assist|aid)/i.test(text) && before.length > 40 && particulars.length > 50;
}

/** The filler that stands where a task should be named: "helps with", "processes data", "does stuff". */
export function findVagueWording(passage: Passage): readonly Passage[] {
  return HINT.test(passage.text) && isEnglish(passage.text)
    ? passage.findAll(FILLER).filter((match) => !isQuoted(match) && !addsDetail(match))
    : [];
}
