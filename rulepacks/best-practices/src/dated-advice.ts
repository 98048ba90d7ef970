import { anyOf, definePatterns, isEnglish, isQuoted, pattern, placeTest, proseFor } from "@skillcheck/analysis";
import type { Match, Passage, Skill, SkillFile } from "@skillcheck/core";

const MONTH = /(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\.?/;
const DAY = /\d\d?(?:st|nd|rd|th)?/;
const SEASON = /Q[1-4]|H[12]|early|mid|late|spring|summer|autumn|fall|winter/;
const PART_OF_YEAR = pattern`(?:(?:the )?(?:end|start) of )?(?:(?:${DAY} )?${MONTH}(?: ${DAY})?,? |${SEASON}[ -])?`;
const DATE = pattern`${PART_OF_YEAR}20[123]\d(?:-\d\d(?:-\d\d)?)?(?![\w-]|\.\d| (?:tokens|characters|bytes|lines|rows|ms|px)\b)`;
const SOON = /(?:next|later this) (?:week|month|quarter|year)/;
const DUE = pattern`(?:in |on |for )?${DATE}|${SOON}`;
const WILL = /will|is going to|(?:is|are) (?:scheduled|due|expected|planned|set) (?:to|for)|(?:is|are)(?= being)/;
/** Stems. */
const CHANGE = anyOf(
  /remov|retir|deprecat|discontinu|sunset|shut|phas|drop|end|expir|stop|disabl|no longer/,
  /switch|turn|replac|chang|becom|reach|mov|renam/,
  /releas|launch|ship|availab|requir|enforc|mandator/,
);
const ADVISES =
  /\b(?:use|using|switch|migrate|upgrade|call|prefer|keep|stay|avoid|send|pass|run|must|should|will|require[sd]?|only|valid|available until|supported|works?|free)\b/i;

/** `needs` is what the phrase's sentence must hold as well. "By" and a bare year is a forecast, and no deadline. */
const DATED = definePatterns({
  "advice that ends on a date": {
    pattern: pattern`\b(?:before|until|till|through|(?<!(?:sort|group|order|filter|rank) )by(?! 20\d\d(?!-))|prior to) ${DATE}`,
    example: "Use the old feed until March 2031.",
    needs: ADVISES,
  },
  "advice that starts on a date": {
    pattern: pattern`\b(?:after|(?:starting|beginning)(?: in| on| from)?|(?<=^|[\n.!] ?)from) ${DATE}`,
    example: "Starting in 2031, use the new feed.",
    needs: ADVISES,
  },
  "advice that ends soon": {
    pattern: pattern`\buntil (?:${SOON}|${MONTH} ${DAY}\b)`,
    example: ["Use it until next month.", "Use it until May 3rd."],
    needs: ADVISES,
  },
  "a change that is announced": {
    pattern: pattern`\b${WILL} (?:be |being )?${CHANGE}\w*(?: [\w-]+){0,3}? ${DUE}`,
    example: "The feed will be retired in Q3 2031.",
  },
  "a change that is scheduled": {
    pattern: pattern`\b(?:is|are|gets?) (?:retired|removed|discontinued|withdrawn|sunset|shut down|(?:switched|turned) off) (?:on|in|after) ${DATE}`,
    example: "The feed is retired on 2031-03-01.",
  },
  "a deadline": {
    pattern: pattern`\b(?:expires?|ends|retires|sunsets|shuts down|launches|ships|coming|deadline is) ${DUE}`,
    example: "The trial ends next week.",
  },
  "a removal without a date": {
    pattern:
      /\bwill be (?:removed|retired|deprecated|discontinued) (?:soon|in (?:\d+|a few|two|three|six) (?:weeks|months))/i,
    example: "The feed will be removed soon.",
  },
  "a fact as of a date": {
    pattern: pattern`\bas of ${DATE}`,
    example: "As of June 2031, the feed is free.",
    needs: /\b(?:is|are|supports?|requires?|use|uses|costs?|only|latest|newest|current(?:ly)?|still|yet)\b/i,
  },
  "today's date": {
    pattern: pattern`\b(?<!\bif )(?:(?:the current (?:year|date)|today(?:'s date)?|this year) is|it is (?:now|currently)) ${DATE}`,
    example: "The current year is 2031.",
  },
  "the latest version": {
    pattern: /\b(?:latest|newest) (?:stable )?(?:version|release) is (?:currently |now )?v?\d+(?:\.\d+)*/i,
    example: "The latest version is 4.2.",
  },
});

/** History stays true, a date in a query is data, and a fact that asks to be checked again does no harm. */
const STAYS_TRUE =
  /\b(?:was|were|had|did|ha(?:s|ve) been|(?:are|is) (?:now )?(?:deprecated|(?:removed|retired)(?! (?:on|in|after) .{0,20}20\d\d))|e\.g|for example|such as|verify|re-?check|check|confirm)\b/i;
const DATES_DATA =
  /\b(?:\w+[^e]ed|built|made|written|sent|born|records|orders|rows|data|entries|edits|files|events|logs|projections|forecasts|statistics) [*_]{0,2}$/i;
/** The start of a span, as in "2026-05-09 through 2026-05-11". */
const OPENS_A_SPAN = /\b20\d\d(?:-\d\d){0,2} $/;
const DATES_AN_EVENT = /\b(?:be \w+|supported|valid|required|allowed) $/i;
const HISTORY =
  /\b(?:old patterns?|legacy|deprecated|history|historical|changelog|release notes|examples?|samples?|agendas?|prompts?)\b/i;

/** An agenda's item has a length or asks a question, and its "next quarter" is counted from each meeting. */
const AGENDA_ITEM = /\bwhat(?:['’]s| is| will)\b|[—–(-] ?\d{1,3} ?min(?:ute)?s?\b|\?\W{0,3}$/i;
/** A line of a prompt or of a dialogue, which the skill shows and does not say itself. */
const SPOKEN = /^\W{0,4}(?:(?:sample|example) )?(?:user|human|assistant|system|prompt|request|query|input)\W{0,2}:/i;

/** In a supporting file, this is how a sample prompt sets its scene. */
const SETS_THE_DAY = /^(?:today|the current date)/i;

function selectsData({ text, before }: Match): boolean {
  if (/^through/i.test(text) && OPENS_A_SPAN.test(before)) return true;
  return (
    /^(?:before|after|until|through|by|prior)/i.test(text) && DATES_DATA.test(before) && !DATES_AN_EVENT.test(before)
  );
}

function datedPhraseIn(sentence: Passage): Match | undefined {
  const phrase = DATED.findAll(sentence).find(
    (found) => (found.entry.needs?.test(sentence.text) ?? true) && !isQuoted(found) && !selectsData(found),
  );
  return phrase && !STAYS_TRUE.test(sentence.text) && !AGENDA_ITEM.test(sentence.text) ? phrase : undefined;
}

/** A fact that gives its own date lets the reader judge its age. */
export const statesItsDate = ({ text }: Passage): boolean => /^as of /i.test(text);

/** An order at the start of a clause. */
const ORDERS =
  /(?:^|[,;:—–] )\W{0,4}(?:(?:always|never|only|do not|don't) )?(?:use|keep|switch|migrate|upgrade|call|prefer|stay|avoid|send|pass|run)\s/i;
const BOUNDS_A_TIME = /^(?:before|until|till|through|by|prior|after|starting|beginning|from)\b/i;
const TELLS_THE_PRESENT = /^(?:the current|today|this year|it is|latest|newest)\b/i;

/** Whether the agent will act wrongly once the phrase is out of date. A vendor's schedule only turns into history. */
export function misleads({ text, before, after }: Match): boolean {
  return TELLS_THE_PRESENT.test(text) || (BOUNDS_A_TIME.test(text) && ORDERS.test(before + text + after));
}

/** Further than any phrase reaches from one of its words. */
const REACH = 160;

function holdsDatedPhrase(passage: Passage): boolean {
  return DATED.offsetsIn(passage).some((at) => DATED.test(passage.text.slice(Math.max(0, at - REACH), at + REACH)));
}

/** The phrases that will be wrong one day without anything in the text having changed. */
export function findDatedAdvice(skill: Skill, file: SkillFile): Match[] {
  const markdown = skill.markdownOf(file);
  // The raw text first, so that few supporting files need parsing.
  if (!holdsDatedPhrase(file.passage) || !isEnglish(markdown.text)) return [];
  const isHistory = placeTest(
    markdown.sections.filter(({ title, depth }) => depth > 1 && HISTORY.test(title)).map(({ content }) => content),
  );
  return proseFor([DATED], skill, file)
    .filter(({ passage }) => !isHistory(passage) && !SPOKEN.test(passage.text))
    .flatMap(({ passage }) => passage.sentences().flatMap((sentence) => datedPhraseIn(sentence) ?? []))
    .filter(({ text }) => file === skill.main || !SETS_THE_DAY.test(text));
}
