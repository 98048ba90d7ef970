import type { Choice, Discovery, Judged, Picker, RouteResult, ShownListing } from "@skillcheck/core";
import { subjectOf } from "./expectation.js";
import { listingOf } from "./listing.js";
import { countPicks } from "./pick-counts.js";
import type { Query } from "./queries.js";
import { rankerOf } from "./ranker.js";
import { resultOf, withExpectation } from "./route.js";

export interface ModelOptions {
  /** What the report calls the model. */
  readonly model: string;
  readonly pick: Picker;
  readonly listing: ShownListing;
  /** How often each request is asked. By default once. */
  readonly runs?: number | undefined;
}

const NOTE =
  "The model saw the listing and one request. In a host it also has tools and a conversation, and may choose otherwise.";

/** Has a model pick a skill for each query, and checks what the queries expect. `matches` stay those of the words. */
export async function routeByModel(
  discovery: Discovery,
  queries: readonly Query[],
  { model, pick, listing, runs = 1 }: ModelOptions,
): Promise<RouteResult> {
  const found = listingOf(discovery);
  // A host may call a skill otherwise, as it does a command in a subfolder.
  const namesByPath = new Map([...found.entries, ...found.leftOut].map(({ path, name }) => [path, name]));
  const ownNames = new Map(listing.entries.map(({ path, name }) => [name, namesByPath.get(path) ?? name]));
  const offer = { entries: Array.from(ownNames.values(), (name) => ({ name })), leftOut: listing.leftOut };
  // A mistake in the queries is found before any call is paid for.
  for (const query of queries) subjectOf(query, offer);

  const choices = await pick(
    listing.entries,
    queries.map(({ query }) => query),
    runs,
  );
  const rank = rankerOf(found.entries);
  const results = queries.map((query, index) => {
    const judged = judgedOf(choices[index] ?? [], ownNames);
    return withExpectation(query, { ...rank(query.query), picked: judged.picks[0]?.skill ?? null, judged }, offer);
  });
  const failedCalls = choices.flat().filter((choice) => "failure" in choice).length;
  const { host, budget, nameOnly } = listing;
  return { ...resultOf(results, offer, NOTE), judge: { model, runs, failedCalls, host, budget, nameOnly } };
}

function judgedOf(choices: readonly Choice[], ownNames: ReadonlyMap<string, string>): Judged {
  const picks = choices.flatMap((choice) => ("skill" in choice ? [choice.skill] : []));
  return {
    picks: countPicks(picks.map((skill) => skill && (ownNames.get(skill) ?? skill))),
    failures: choices.flatMap((choice) => ("failure" in choice ? choice.failure : [])),
  };
}
