import type { QueryResult, RouteMatch } from "@skillcheck/core";
import MiniSearch from "minisearch";
import { withoutExclusions } from "./exclusions.js";
import type { Entry } from "./listing.js";
import { frequenciesIn, rarityOf } from "./rarity.js";
import { distinctTermsOf, termsOf, type Term } from "./terms.js";

const BM25 = { k: 2, b: 0.75, d: 0 };
/** A word of the name counts as this many in the description. */
const NAME_WEIGHT = 4;
/** `/tides`, `$tides` or `/sea:tides`: how hosts let a user call a skill. */
const CALL = /(?<!\S)[/$](?:[\w-]+:)?([\p{L}\p{N}_-]+)(?![\p{L}\p{N}_/-]|\.\w)/gu;

interface Hit {
  readonly term: Term;
  readonly score: number;
  /** Few of the skills hold it. */
  readonly isRare: boolean;
}

/** Indexes the entries once, for any number of requests. */
export function rankerOf(entries: readonly Entry[]): (query: string) => QueryResult {
  const hitsOf = searchIn(entries);
  return (query) => {
    const terms = distinctTermsOf(query);
    const hits = entries.map((): Hit[] => []);
    for (const term of terms) for (const [id, hit] of hitsOf(term)) hits[id]?.push(hit);

    const calls = new Map(Array.from(query.matchAll(CALL), ([call, name]) => [name, call]));
    const callScore = 1 + hits.reduce((most, each) => Math.max(most, totalOf(each)), 0);
    const ranked = entries
      .map((entry, id) => ({ entry, hits: [...(hits[id] ?? []), ...callHit(calls.get(entry.name), callScore)] }))
      .filter((each) => each.hits.length > 0)
      .sort((a, b) => totalOf(b.hits) - totalOf(a.hits));
    const [best] = ranked;
    const picked = best && isEnough(best.entry, best.hits, terms) ? best.entry.name : null;
    return { query, picked, matches: ranked.map((each) => matchOf(each.entry, each.hits)) };
  };
}

/**
 * Searches for each term separately. In a joint search, MiniSearch multiplies the score by the number of terms matched,
 * which favours wordy skills.
 */
function searchIn(entries: readonly Entry[]): (term: Term) => [id: number, hit: Hit][] {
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
  const inBodies = frequenciesIn(entries.map(({ body }) => body));
  return (term) => {
    const found = index.search(term.key);
    const spread = Math.max(found.length, inBodies(term.key));
    // This moves the term's weight to the geometric mean of its rarity in the listing and in the bodies.
    const discount = Math.sqrt(rarityOf(spread, entries.length) / rarityOf(found.length, entries.length));
    const isRare = spread * 3 <= entries.length;
    return found.map(({ id, score }) => [Number(id), { term, score: score * discount, isRare }]);
  };
}

function callHit(call: string | undefined, score: number): Hit[] {
  return call === undefined ? [] : [{ term: { key: call, word: call, isPhrase: false }, score, isRare: true }];
}

/**
 * Whether the best match is good enough to be picked. One shared word may be chance, unless it is rare, is in the name,
 * or is a third of the request.
 */
function isEnough({ name }: Entry, [hit, ...more]: readonly Hit[], request: readonly Term[]): boolean {
  if (!hit || more.length > 0 || hit.isRare) return hit !== undefined;
  const words = request.filter(({ isPhrase }) => !isPhrase);
  return words.length <= 3 || termsOf(name).some(({ key }) => key === hit.term.key);
}

function totalOf(hits: readonly Hit[]): number {
  return hits.reduce((sum, { score }) => sum + score, 0);
}

function matchOf({ name, path }: Entry, hits: readonly Hit[]): RouteMatch {
  const words = hits.map(({ term, score }) => ({ word: term.word, score: rounded(score) }));
  return { name, path, score: rounded(totalOf(hits)), words: words.sort((a, b) => b.score - a.score) };
}

function rounded(score: number): number {
  return Number(score.toPrecision(4));
}
