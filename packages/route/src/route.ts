import type { Discovery, QueryResult, RouteResult } from "@skillcheck/core";
import { judge } from "./expectation.js";
import { listingOf } from "./listing.js";
import type { Query } from "./queries.js";
import { rankerOf } from "./ranker.js";

const NOTE = "This is a word-based stand-in for a model's choice. A model reads meaning, and may choose otherwise.";

/** Ranks the skills for each query, and checks what the queries expect. */
export function route(discovery: Discovery, queries: readonly Query[]): RouteResult {
  const listing = listingOf(discovery);
  const rank = rankerOf(listing.entries);
  const results = queries.map((query): QueryResult => {
    const ranking = rank(query.query);
    return { ...ranking, expectation: judge(query, ranking, listing) };
  });
  const count = (passed: boolean): number => results.filter(({ expectation }) => expectation?.passed === passed).length;
  return {
    version: 1,
    note: NOTE,
    summary: { skills: listing.entries.length, passed: count(true), failed: count(false) },
    queries: results,
    leftOut: listing.leftOut,
  };
}
