import type { Discovery, QueryResult, RouteResult } from "@skillcheck/core";
import { expectationOf, type OfferedSkills } from "./expectation.js";
import { listingOf } from "./listing.js";
import type { Query } from "./queries.js";
import { rankerOf } from "./ranker.js";

const NOTE = "This is a word-based stand-in for a model's choice. A model reads meaning, and may choose otherwise.";
/** A repository may ship thousands of prompts, each of which matches hundreds of skills. */
const MATCHES_OF_SHIPPED_PROMPT = 5;

/** Ranks the skills for each query, and checks what the queries expect. */
export function route(discovery: Discovery, queries: readonly Query[]): RouteResult {
  const listing = listingOf(discovery);
  const rank = rankerOf(listing.entries);
  return resultOf(
    queries.map((query) => withExpectation(query, rank(query.query), listing)),
    listing,
    NOTE,
  );
}

/** A query's result with its expectation. */
export function withExpectation(query: Query, result: QueryResult, offer: OfferedSkills): QueryResult {
  const { file } = query;
  return {
    ...result,
    ...(file !== undefined && { file, matches: result.matches.slice(0, MATCHES_OF_SHIPPED_PROMPT) }),
    expectation: expectationOf(query, result, offer),
  };
}

export function resultOf(
  queries: readonly QueryResult[],
  { entries, leftOut }: OfferedSkills,
  note: string,
): RouteResult {
  const count = (passed: boolean): number => queries.filter(({ expectation }) => expectation?.passed === passed).length;
  const summary = { skills: entries.length, passed: count(true), failed: count(false) };
  return { version: 1, note, summary, queries, leftOut };
}
