import { cachedView, type Match, type Passage, type Place, type Skill, type SkillFile } from "@skillcheck/core";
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
const KNOWN_TERM = new RegExp(`${STARTS}(?<form>${KNOWN_FORMS.join("|").replaceAll(" ", "[ -]?")})s?${ENDS}`, "i");
const HYPHENATED = new RegExp(`${STARTS}(?<form>[A-Za-z][a-z]{1,20}-[a-z]{3,20})${ENDS}`);
const MOST_HYPHENATED_TERMS = 500;
const NOUN_AND_VERB = /^(?:(?:user|host) names|work flows)$/i;
const MEANS_ANOTHER_THING_CLOSED = /^re-(?:sign|cover|creat|form|solv|sort|sent|lease|count|store|serv|mov|pair|view)/i;

function spellingOf({ text, groups, at }: Match): Spelling | undefined {
  if (NOUN_AND_VERB.test(text)) return undefined;
  const form = groups["form"] ?? "";
  const lower = form.toLowerCase();
  if (BRAND_TERMS.has(lower))
    return form === lower || form === form.toUpperCase() ? undefined : { term: lower, spelling: form, count: 1, at };
  const isIdentifier = /[a-zA-Z][A-Z]/.test(form);
  return isIdentifier
    ? undefined
    : { term: AMERICAN.get(lower) ?? lower.replace(/[ -]/, ""), spelling: lower, count: 1, at };
}

const usesOf = (pattern: RegExp, passages: readonly Passage[]): Spelling[] =>
  passages.flatMap((passage) => passage.findAll(pattern).flatMap((match) => spellingOf(match) ?? []));

/** Any other word that is written both with a hyphen and without. */
function hyphenPairsIn(passages: readonly Passage[]): Spelling[] {
  const hyphenated = usesOf(
    HYPHENATED,
    passages.filter(({ text }) => text.includes("-")),
  ).filter(({ spelling }) => !KNOWN_TERM.test(spelling) && !MEANS_ANOTHER_THING_CLOSED.test(spelling));
  if (hyphenated.length === 0) return [];
  const text = passages
    .map((passage) => passage.text)
    .join("\n")
    .toLowerCase();
  const candidates = [...new Set(hyphenated.map(({ term }) => term))].slice(0, MOST_HYPHENATED_TERMS);
  const closed = candidates.filter((term) => text.includes(term));
  if (closed.length === 0) return [];
  return [
    ...hyphenated.filter(({ term }) => closed.includes(term)),
    ...usesOf(new RegExp(`${STARTS}(?<form>${closed.join("|")})${ENDS}`, "i"), passages),
  ];
}

/**
 * How SKILL.md's prose spells the terms that have several spellings, and where a supporting file departs from that.
 */
export const spellingsOf: (skill: Skill) => readonly Spelling[] = cachedView((skill: Skill) => {
  if (!isEnglish(skill.body.text)) return [];
  const proseOf = (file: SkillFile): Passage[] => skill.markdownOf(file).prose.map(({ passage }) => passage);
  const main = [...(skill.description ? [skill.description] : []), ...proseOf(skill.main)];
  const known = usesOf(KNOWN_TERM, main);
  const [terms, spellings] = [new Set(known.map(({ term }) => term)), new Set(known.map(({ spelling }) => spelling))];
  const departs = ({ term, spelling }: Spelling): boolean => terms.has(term) && !spellings.has(spelling);
  const departures = (terms.size === 0 ? [] : skill.supportingFiles)
    // The raw text first, so that few files need parsing.
    .filter((file) => file.isMarkdown && usesOf(KNOWN_TERM, [file.passage]).some(departs))
    .flatMap((file) => usesOf(KNOWN_TERM, proseOf(file)).filter(departs));
  return tally([...known, ...hyphenPairsIn(main), ...departures]);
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
