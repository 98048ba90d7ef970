import { cachedView, Passage, type Markdown, type Match, type Place, type Skill } from "@skillcheck/core";
import { isEnglish } from "./language.js";

/** One way in which a skill spells a term. Plain data, so that a collection rule can keep it. */
export interface Spelling {
  /** The same for all spellings of the term. */
  readonly term: string;
  readonly spelling: string;
  readonly count: number;
  /** Its first use. */
  readonly at: Place;
}

/** Compounds whose open, hyphenated and closed forms mean the same. "Set up" and "setup" do not. */
const COMPOUNDS = `front matter, code base, data set, file name, file system, work flow, web site, web hook, end point,
  name space, time stamp, time zone, user name, host name, meta data, sub agent, sub task, sub folder, change log,
  life cycle, tool chain, white space, screen shot, spread sheet, data base, allow list, e mail`;
const BRITISH = `behaviour, colour, harbour, flavour, centre, catalogue, artefact, analyse, organise, organisation,
  optimise, optimisation, initialise, normalise, summarise, prioritise, serialise, customise, authorisation`;
const BRANDS = `GitHub, GitLab, JavaScript, TypeScript, PowerShell, PowerPoint, PostgreSQL, MySQL, GraphQL, YouTube,
  LinkedIn, WordPress, OpenAPI, OAuth, DevOps, MongoDB`;

const entriesOf = (list: string): string[] => list.split(/,\s+/);
const inAmerican = (word: string): string =>
  word
    .replace(/our$/, "or")
    .replace(/tre$/, "ter")
    .replace(/gue$/, "g")
    .replace(/^arte/, "arti")
    .replace(/s(?=e$|ation$)/, "z");

const BRAND_TERMS = new Set(entriesOf(BRANDS.toLowerCase()));
const AMERICAN = new Map(entriesOf(BRITISH).map((word) => [word, inAmerican(word)]));
const KNOWN_FORMS = [...entriesOf(COMPOUNDS), ...AMERICAN.keys(), ...AMERICAN.values(), ...BRAND_TERMS];
/** A word that touches one of these is part of a path, an address or an identifier. */
const [STARTS, ENDS] = [String.raw`\b(?<![-/.@\\$])`, String.raw`(?![\w/@\\(-]|\.\w)`];

/** Grouped by first letter, so that a search tries few of the forms at each word. */
function anyOf(forms: readonly string[]): string {
  const endingsAfter = (letter: string): string[] =>
    forms.filter((form) => form[0] === letter).map((form) => form.slice(1));
  const groups = [...new Set(forms.map((form) => form.charAt(0)))].map(
    (letter) => `${letter}(?:${endingsAfter(letter).join("|")})`,
  );
  return groups.join("|").replaceAll(" ", "[ -]?");
}

const KNOWN_TERM = new RegExp(`${STARTS}(?<form>${anyOf(KNOWN_FORMS)})s?${ENDS}`, "i");
const HYPHENATED = new RegExp(`${STARTS}(?<form>[A-Za-z][a-z]{1,20}-[a-z]{3,20})${ENDS}`);
/** Finds what `HYPHENATED` does and a little more, going from hyphen to hyphen. */
const HALVES = /-(?<=([A-Za-z][a-z]{1,20})-)(?=([a-z]{3,20}))/g;
const LONG_WORD = /[a-z]{5,}/g;
const MOST_HYPHENATED_TERMS = 500;
/** A noun and its verb, or the plural of "analysis". */
const OTHER_WORDS = /^(?:(?:user|host) names|work flows|analyses)$/i;
const MEANS_ANOTHER_THING_CLOSED = /^re-(?:sign|cover|creat|form|solv|sort|sent|lease|count|store|serv|mov|pair|view)/i;

const termOf = (lower: string): string => AMERICAN.get(lower) ?? lower.replace(/[ -]/, "");

/** Case counts only in a brand. Nothing where the form is that of an identifier. */
function spellingIn(form: string): string | undefined {
  const lower = form.toLowerCase();
  if (BRAND_TERMS.has(lower)) return form === lower || form === form.toUpperCase() ? undefined : form;
  return /[a-zA-Z][A-Z]/.test(form) ? undefined : lower;
}

function spellingOf({ text, groups, at }: Match): Spelling | undefined {
  const spelling = OTHER_WORDS.test(text) ? undefined : spellingIn(groups["form"] ?? "");
  return spelling === undefined ? undefined : { term: termOf(spelling.toLowerCase()), spelling, count: 1, at };
}

const usesOf = (pattern: RegExp, passages: readonly Passage[]): Spelling[] =>
  passages.flatMap((passage) => passage.findAll(pattern).flatMap((match) => spellingOf(match) ?? []));

/** All of a text's prose as one passage, with line ends in place of the rest, so that one search covers it. */
function allProseOf({ prose, passage: { at } }: Markdown): Passage {
  let text = "";
  for (const { passage } of prose)
    text += "\n".repeat(Math.max(0, passage.at.start - at.start - text.length)) + passage.text;
  return new Passage(text, { ...at, end: at.start + text.length });
}

/** Any other word that is written both with a hyphen and without. */
function hyphenPairsIn(passages: readonly Passage[]): Spelling[] {
  const text = passages.map((passage) => passage.text).join("\n");
  const hyphenated = new Set(Array.from(text.matchAll(HALVES), ([, head, tail]) => `${head}${tail}`.toLowerCase()));
  if (hyphenated.size === 0) return [];
  const closed = [
    ...new Set(
      text
        .toLowerCase()
        .match(LONG_WORD)
        ?.filter((word) => hyphenated.has(word)),
    ),
  ].slice(0, MOST_HYPHENATED_TERMS);
  if (closed.length === 0) return [];
  const withHyphen = usesOf(HYPHENATED, passages).filter(
    ({ term, spelling }) =>
      closed.includes(term) && !KNOWN_TERM.test(spelling) && !MEANS_ANOTHER_THING_CLOSED.test(spelling),
  );
  const terms = [...new Set(withHyphen.map(({ term }) => term))];
  if (terms.length === 0) return [];
  return [...withHyphen, ...usesOf(new RegExp(`${STARTS}(?<form>${terms.join("|")})${ENDS}`, "i"), passages)];
}

/** By term. A search for one word skips through a text far faster than `KNOWN_TERM` does. */
const searches = new Map<string, RegExp>();

function searchFor(term: string): RegExp {
  const search = searches.get(term) ?? new RegExp(anyOf(KNOWN_FORMS.filter((form) => termOf(form) === term)), "gi");
  searches.set(term, search);
  return search;
}

/** Where the supporting files spell a term in a way that SKILL.md does not. */
function departuresFrom(known: readonly Spelling[], skill: Skill): Spelling[] {
  const [terms, spellings] = [new Set(known.map(({ term }) => term)), new Set(known.map(({ spelling }) => spelling))];
  const departs = ({ term, spelling }: Spelling): boolean => terms.has(term) && !spellings.has(spelling);
  const isNew = (form: string): boolean => {
    const spelling = spellingIn(form);
    return spelling !== undefined && !spellings.has(spelling);
  };
  return (
    skill.supportingFiles
      // The raw text first, so that few files need parsing.
      .filter((file) => file.isMarkdown && [...terms].some((term) => file.text.match(searchFor(term))?.some(isNew)))
      .filter(({ passage }) => usesOf(KNOWN_TERM, [passage]).some(departs))
      .flatMap(({ markdown }) => usesOf(KNOWN_TERM, [allProseOf(markdown)]).filter(departs))
  );
}

/**
 * How SKILL.md's prose spells the terms that have several spellings, and where a supporting file departs from that.
 */
export const spellingsOf: (skill: Skill) => readonly Spelling[] = cachedView((skill: Skill) => {
  if (!isEnglish(skill.body.text)) return [];
  const main = [...(skill.description ? [skill.description] : []), allProseOf(skill.body)];
  const known = usesOf(KNOWN_TERM, main);
  return tally([...known, ...hyphenPairsIn(main), ...departuresFrom(known, skill)]);
});

function tally<Use extends Spelling>(uses: readonly Use[]): Use[] {
  const totals = new Map<string, Use>();
  for (const use of uses) {
    const first = totals.get(use.spelling);
    totals.set(use.spelling, first ? { ...first, count: first.count + use.count } : use);
  }
  return [...totals.values()];
}

/** For each term that is spelt in several ways, in one skill or in many: the commonest way, and the next. */
export function findInconsistentTerms<Use extends Spelling>(spellings: readonly Use[]): { usual: Use; rare: Use }[] {
  const byTerm = new Map<string, Use[]>();
  for (const spelling of tally(spellings)) byTerm.set(spelling.term, [...(byTerm.get(spelling.term) ?? []), spelling]);
  return [...byTerm.values()].flatMap((ways) => {
    const [usual, rare] = ways.sort((a, b) => b.count - a.count);
    return usual && rare ? [{ usual, rare }] : [];
  });
}
