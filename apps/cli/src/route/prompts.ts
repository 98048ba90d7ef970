import { existsSync, readFileSync } from "node:fs";
import { isWithin, nameOf, SkillcheckError, type Discovery } from "@skillcheck/core";
import { findRepository, treePath, tryTo, withSiblings, type FindOptions } from "@skillcheck/node";
import { findEvals, parseQueries, type Evals, type Query } from "@skillcheck/route";

export function requestOf(query: string | undefined): Query {
  const isPath = query !== undefined && /^\.$|[/\\]/.test(query) && existsSync(query);
  if (query?.trim() && !isPath) return { query };
  throw new SkillcheckError(
    'Give a request first, as in route "When is high tide?" skills, or --queries FILE, or --evals.',
  );
}

export function readQueries(file: string): Query[] {
  const bytes = tryTo(`read ${file}`, () => readFileSync(file));
  return parseQueries(bytes, file);
}

/**
 * Adds each skill's siblings, so that a skill which is named alone still has competitors. A parent folder is searched
 * only if it looks like a project's, and not like ~/Downloads.
 */
export function withRivals(discovery: Discovery, options: FindOptions): Discovery {
  const onDisk = discovery.sources.filter(({ tree, layout }) => !tree.archive && layout !== "content");
  const holdsSiblings = (folder: string): boolean =>
    nameOf(folder) === "skills" || isWithin(treePath(process.cwd()), folder) || findRepository(folder) !== undefined;
  const { neighbours } = withSiblings({ sources: onDisk }, options, holdsSiblings);
  return { ...discovery, neighbours };
}

/** Finding no prompt is an error, since a gate would otherwise pass. */
export function evalsOf(discovery: Discovery): Evals {
  const evals = findEvals(discovery);
  if (evals.queries.length > 0) return evals;
  throw new SkillcheckError(
    evals.unread[0]?.message ??
      "No skill that a model can pick ships prompts. Put them in its evals/evals.json, or a trigger list in evals/.",
  );
}
