import { isEnglish, isQuoted, placeTest } from "@skillcheck/analysis";
import type { Markdown, Match, Passage } from "@skillcheck/core";

const MONTH = String.raw`(?:jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec)(?:uary|ruary|ch|il|e|y|ust|t|tember|ober|ember)?\.?`;
const DAY = String.raw`\d\d?(?:st|nd|rd|th)?`;
const PART_OF_YEAR = String.raw`(?:(?:the )?(?:end|start) of )?(?:(?:${DAY} )?${MONTH}(?: ${DAY})?,? |(?:Q[1-4]|H[12]|early|mid|late|spring|summer|autumn|fall|winter)[ -])?`;
const DATE = String.raw`${PART_OF_YEAR}20[1-3]\d(?:-\d\d(?:-\d\d)?)?(?![\w-]|\.\d| (?:tokens|characters|bytes|lines|rows|ms|px)\b)`;
const SOON = String.raw`(?:next|later this) (?:week|month|quarter|year)`;
const CHANGE = String.raw`(?:remov|retir|deprecat|discontinu|sunset|shut|switch|turn|phas|drop|replac|releas|launch|ship|end|expir|stop|chang|becom|requir|enforc|reach|mov|renam|disabl|availab|mandator|no longer)\w*`;

interface Kind {
  /** Cheap to try. Compiling all the patterns takes longer than checking a skill. */
  readonly hint: RegExp;
  readonly pattern: RegExp;
  /** What its sentence must hold as well. */
  readonly needs?: RegExp;
}

const patternOf = (source: string): RegExp => new RegExp(String.raw`\b(?:${source})`, "i");

const KINDS: readonly Kind[] = [
  // Advice that changes on a day.
  {
    hint: /before|after|till?|through|by |prior to|starting|beginning|effective|from /i,
    pattern: patternOf(
      String.raw`(?:before|after|until|till|through|(?<!(?:sort|group|order|filter|rank) )by|prior to|(?:starting|beginning|effective)(?: in| on| from)?|(?<=^|[\n.!] ?)from) ${DATE}|until (?:${SOON}|${MONTH} ${DAY}\b)`,
    ),
    needs:
      /\b(?:use|using|switch|migrate|upgrade|call|prefer|keep|stay|avoid|send|pass|run|must|should|will|require[sd]?|only|valid|available until|supported|works?|free)\b/i,
  },
  // A countdown.
  {
    hint: /will |going to|scheduled|due |expected|planned|set |being|expire|ends|retires|sunsets|shuts|launches|ships|coming|deadline/i,
    pattern: patternOf(
      String.raw`(?:(?:will|is going to|(?:is|are) (?:scheduled|due|expected|planned|set) (?:to|for)|(?:is|are)(?= being)) (?:be |being )?${CHANGE}(?: [\w-]+){0,3}?|expires?|ends|retires|sunsets|shuts down|launches|ships|coming|deadline is) (?:(?:in |on |for )?${DATE}|${SOON})|will be (?:removed|retired|deprecated|discontinued) (?:soon|in (?:\d+|a few|two|three|six) (?:weeks|months))`,
    ),
  },
  // A claim about the present.
  {
    hint: /as of /i,
    pattern: patternOf(String.raw`as of ${DATE}`),
    needs: /\b(?:is|are|supports?|requires?|use|uses|costs?|only|latest|newest|current(?:ly)?|still|yet)\b/i,
  },
  {
    hint: /(?:year|date|today) is |it is /i,
    pattern: patternOf(
      String.raw`(?:(?:the current (?:year|date)|today(?:'s date)?|this year) is|it is (?:now|currently)) ${DATE}`,
    ),
  },
  {
    hint: /(?:version|release) is /i,
    pattern: patternOf(
      String.raw`(?:latest|newest) (?:stable )?(?:version|release) is (?:currently |now )?v?\d+(?:\.\d+)*`,
    ),
  },
];

const HINT =
  /20[1-3]\d|(?:next|later this) (?:week|month|quarter|year)|(?:version|release) is |will be (?:rem|ret|dep|dis)|until [a-z]{3,9}\.? \d/i;
/** History stays true, a date in a query is data, and a fact that asks to be checked again does no harm. */
const STAYS_TRUE =
  /\b(?:was|were|had|did|ha(?:s|ve) been|(?:are|is) (?:now )?(?:deprecated|removed|retired)|e\.g|for example|such as|verify|re-?check|check|confirm)\b/i;
const DATES_DATA = /\b(?:\w+[^e]ed|built|made|written|sent|born|records|orders|rows|data|entries|files|events|logs) $/i;
const DATES_AN_EVENT = /\b(?:be \w+|supported|valid|required|allowed) $/i;
const HISTORY =
  /\b(?:old patterns?|legacy|deprecated|history|historical|changelog|release notes|examples?|samples?)\b/i;

function selectsData({ text, before }: Match): boolean {
  return (
    /^(?:before|after|until|through|by|prior)/i.test(text) && DATES_DATA.test(before) && !DATES_AN_EVENT.test(before)
  );
}

function datedPhraseIn(sentence: Passage): Match | undefined {
  if (!HINT.test(sentence.text) || STAYS_TRUE.test(sentence.text)) return undefined;
  return KINDS.filter(({ hint, needs }) => hint.test(sentence.text) && (needs?.test(sentence.text) ?? true))
    .flatMap(({ pattern }) => sentence.findAll(pattern))
    .find((found) => !isQuoted(found) && !selectsData(found));
}

/** A fact that gives its own date lets the reader judge its age. */
export const statesItsDate = ({ text }: Passage): boolean => /^as of /i.test(text);

/** The phrases that will be wrong one day without anything in the text having changed. */
export function findDatedAdvice(markdown: Markdown): Passage[] {
  // The raw text first, so that few supporting files need parsing.
  const mayHoldSome = markdown.passage.findAll(HINT).some(({ before, text, after }) => {
    const surroundings = before.slice(-100) + text + after.slice(0, 40);
    return KINDS.some(({ hint, pattern }) => hint.test(surroundings) && pattern.test(surroundings));
  });
  if (!mayHoldSome || !isEnglish(markdown.text)) return [];
  const isHistory = placeTest(
    markdown.sections.filter(({ title, depth }) => depth > 1 && HISTORY.test(title)).map(({ content }) => content),
  );
  return markdown.prose
    .filter(({ passage }) => HINT.test(passage.text) && !isHistory(passage))
    .flatMap(({ passage }) => passage.sentences().flatMap((sentence) => datedPhraseIn(sentence) ?? []));
}
