import { readdirSync } from "node:fs";
import { join, resolve } from "node:path";
import { parseArgs } from "node:util";
import { findSkills } from "../../packages/node/src/index.js";
import { findEvals, route, type Query } from "../../packages/route/src/index.js";
import { listingOf } from "../../packages/route/src/listing.js";
import { plainBm25 } from "./plain-bm25.js";

const USAGE = `Usage: npm run -s route-accuracy -- FOLDER [--old CHECKOUT]

Ranks the prompts that skills ship among all the skills of their repository, beside plain BM25.
FOLDER holds one folder for each repository. CHECKOUT is another version, with its dependencies installed.`;

/** A smaller repository is left out. */
const LEAST = { prompts: 20, skills: 5 };

/** One prompt under one ranking. */
interface Outcome {
  readonly repository: string;
  readonly ranking: string;
  readonly query: Query;
  /** Of the skill that ships the prompt: 1 is the best, and 0 is no match. */
  readonly place: number;
  /** Plain BM25 always picks its first match. */
  readonly isPicked: boolean;
}

function outcomesIn(folder: string, repository: string, routes: ReadonlyMap<string, typeof route>): Outcome[] {
  const discovery = findSkills([join(folder, repository)]);
  const { entries } = listingOf(discovery);
  const queries = findEvals(discovery).queries.filter(({ skill }) => entries.some(({ name }) => name === skill));
  const wanted = queries.filter(({ shouldTrigger }) => shouldTrigger);
  if (wanted.length < LEAST.prompts || new Set(wanted.map(({ skill }) => skill)).size < LEAST.skills) return [];
  console.log(`${repository}: ${wanted.length} prompts, ${entries.length} skills`);

  const rankings = new Map<string, { names: string[]; picked: string | null | undefined }[]>();
  const bare = queries.map(({ query }) => ({ query }));
  for (const [ranking, rank] of routes) {
    const results = rank(discovery, bare).queries;
    rankings.set(
      ranking,
      results.map(({ matches, picked }) => ({ names: matches.map(({ name }) => name), picked })),
    );
  }
  for (const countsRepeats of [true, false]) {
    const rank = plainBm25(entries, { countsRepeats });
    rankings.set(
      countsRepeats ? "BM25" : "BM25, words once",
      queries.map(({ query }) => rank(query)).map((names) => ({ names, picked: names[0] })),
    );
  }
  return [...rankings].flatMap(([ranking, results]) =>
    queries.map((query, index) => {
      const { names = [], picked } = results[index] ?? {};
      const place = [...new Set(names)].indexOf(query.skill ?? "") + 1;
      return { repository, ranking, query, place, isPicked: picked === query.skill };
    }),
  );
}

const isFirst = ({ place }: Outcome): boolean => place === 1;
const percent = (share: number): string => `${(share * 100).toFixed(1)}%`;

function shareOf(outcomes: readonly Outcome[], holds: (outcome: Outcome) => boolean): string {
  const count = outcomes.filter(holds).length;
  return `${count}/${outcomes.length} ${outcomes.length > 0 ? percent(count / outcomes.length) : ""}`;
}

function figuresOf(outcomes: readonly Outcome[]): Record<string, string> {
  const wanted = outcomes.filter(({ query }) => query.shouldTrigger);
  const unwanted = outcomes.filter(({ query }) => !query.shouldTrigger);
  const unnamed = wanted.filter(({ query }) => !query.query.includes(query.skill ?? ""));
  const repositories = [...new Set(wanted.map(({ repository }) => repository))].map(
    (name) => [name, wanted.filter(({ repository }) => repository === name)] as const,
  );
  const sum = repositories.reduce((total, [, own]) => total + own.filter(isFirst).length / own.length, 0);
  return {
    ...Object.fromEntries(repositories.map(([name, own]) => [name, shareOf(own, isFirst)])),
    First: shareOf(wanted, isFirst),
    "First, mean of the repositories": percent(sum / repositories.length),
    "First, where the prompt lacks its name": shareOf(unnamed, isFirst),
    "In the first three": shareOf(wanted, ({ place }) => place >= 1 && place <= 3),
    Picked: shareOf(wanted, ({ isPicked }) => isPicked),
    "Not picked, where it should not be": shareOf(unwanted, ({ isPicked }) => !isPicked),
  };
}

const { values, positionals } = parseArgs({ allowPositionals: true, options: { old: { type: "string" } } });
const [folder] = positionals;
if (folder === undefined) {
  console.error(USAGE);
  process.exit(2);
}

const routes = new Map([["route", route]]);
if (values.old !== undefined) {
  const old = (await import(resolve(values.old, "packages/route/src/index.ts"))) as { route: typeof route };
  routes.set("old route", old.route);
}
const outcomes = readdirSync(folder, { withFileTypes: true })
  .filter((entry) => !entry.isFile())
  .flatMap(({ name }) => outcomesIn(folder, name, routes));

const table: Record<string, Record<string, string>> = {};
for (const name of new Set(outcomes.map(({ ranking }) => ranking))) {
  const figures = figuresOf(outcomes.filter(({ ranking }) => ranking === name));
  for (const [row, figure] of Object.entries(figures)) (table[row] ??= {})[name] = figure;
}
console.table(table);
