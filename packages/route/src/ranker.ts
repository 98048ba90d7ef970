import type { QueryResult, RouteMatch } from "@skillcheck/core";
import MiniSearch from "minisearch";
import { withoutExclusions } from "./exclusions.js";
import type { Entry } from "./listing.js";
import { discountOf } from "./rarity.js";
import { termsOf, type Term } from "./terms.js";

const BM25 = { k: 1.2, b: 0.75, d: 0 };
/** A word of the name counts as this many in the description. */
const NAME_WEIGHT = 2;
const EVERYDAY_WEIGHT = 0.25;
const PHRASE_WEIGHT = 0.3;
/** However often a request repeats a word, it counts at most this many times. */
const REPEAT_LIMIT = 3;

interface Hit {
  readonly term: Term;
  readonly score: number;
}

/** Indexes the entries once, for any number of requests. */
export function rankerOf(entries: readonly Entry[]): (query: string) => QueryResult {
  const index = indexOf(entries);
  const discount = discountOf(entries.map(({ body }) => body));
  return (query) => {
    const terms = tally(termsOf(query));
    const hits = entries.map((): Hit[] => []);
    // One search a term: MiniSearch multiplies a joint score by the number of terms matched, which favours wordy skills.
    for (const { term, count } of terms) {
      const found = index.search(term.key);
      const weight = weightOf(term, count) * discount(term.key, found.length);
      for (const { id, score } of found) hits[Number(id)]?.push({ term, score: score * weight });
    }
    const ranked = entries
      .flatMap((entry, id) => (hits[id]?.length ? { match: matchOf(entry, hits[id]), hits: hits[id] } : []))
      .sort((a, b) => b.match.score - a.match.score);
    const [best] = ranked;
    const picked = best && isEnough(best.hits, terms) ? best.match.name : null;
    return { query, picked, matches: ranked.map(({ match }) => match) };
  };
}

function indexOf(entries: readonly Entry[]): MiniSearch {
  const index = new MiniSearch({
    fields: ["keys"],
    tokenize: (keys) => keys.split("\n"),
    processTerm: (key) => key,
    searchOptions: { bm25: BM25 },
  });
  for (const [id, { name, text }] of entries.entries()) {
    const terms = termsOf(`${name};`.repeat(NAME_WEIGHT) + withoutExclusions(text));
    index.add({ id, keys: terms.map(({ key }) => key).join("\n") });
  }
  return index;
}

interface Tallied {
  readonly term: Term;
  count: number;
}

function tally(terms: readonly Term[]): Tallied[] {
  const byKey = new Map<string, Tallied>();
  for (const term of terms) {
    const tallied = byKey.get(term.key) ?? { term, count: 0 };
    tallied.count++;
    byKey.set(term.key, tallied);
  }
  return [...byKey.values()];
}

function weightOf({ isPhrase, isEveryday }: Term, count: number): number {
  const repeats = (REPEAT_LIMIT * count) / (REPEAT_LIMIT - 1 + count);
  return repeats * (isPhrase ? PHRASE_WEIGHT : 1) * (isEveryday ? EVERYDAY_WEIGHT : 1);
}

/** To be picked, a skill shares a word that is not an everyday one, or half of the request's words. */
function isEnough(hits: readonly Hit[], request: readonly Tallied[]): boolean {
  const wordsIn = (list: readonly { term: Term }[]): number => list.filter(({ term }) => !term.isPhrase).length;
  return hits.some(({ term }) => !term.isEveryday) || wordsIn(hits) * 2 >= wordsIn(request);
}

function matchOf({ name, path }: Entry, hits: readonly Hit[]): RouteMatch {
  const byWord = new Map<string, number>();
  for (const { term, score } of hits) byWord.set(term.word, (byWord.get(term.word) ?? 0) + score);
  const words = [...byWord].map(([word, score]) => ({ word, score: rounded(score) })).sort((a, b) => b.score - a.score);
  return { name, path, score: rounded(hits.reduce((sum, { score }) => sum + score, 0)), words };
}

function rounded(score: number): number {
  return Number(score.toPrecision(4));
}
