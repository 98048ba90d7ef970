import { isHandInvoked } from "@skillcheck/analysis";
import {
  remarkParser,
  Skill,
  SkillcheckError,
  type Discovery,
  type SkillFile,
  type UnreadEvals,
} from "@skillcheck/core";
import { listingOf } from "../listing.js";
import type { Query } from "../queries.js";
import { parseCases } from "./eval-file.js";
import { handedOnIn, isDeclinedIn } from "./intent.js";

/** The prompts that skills ship. */
export interface Evals {
  readonly queries: readonly Query[];
  /** The skills that have some, each name once. */
  readonly tested: readonly { readonly name: string; readonly path: string }[];
  /** The paths of the others that a model may pick. */
  readonly untested: readonly string[];
  readonly unread: readonly UnreadEvals[];
}

const TASKS = /^(?:evals\/)?evals\.json$/i;
/** No name is fixed for a trigger list, so any that people give it will do. */
const TRIGGER_LISTS = [
  /^evals?\/[^/]*(?:trigger|queries|eval.set)[^/]*\.json$/i,
  /^(?:tests?\/)?(?:trigger.eval[^/]*|(?:eval|train|validation).queries|eval.set)\.json$/i,
];
/** The names of files that hold the results of a test run, and no prompts. */
const OUTPUT = /result|report|schema|baseline|benchmark/i;

/**
 * The prompts of each skill that a model may pick. A file that cannot be read is noted, and the others are still read.
 */
export function findEvals(discovery: Discovery): Evals {
  const names = new Set(listingOf(discovery).entries.map(({ name }) => name));
  const queries = new Map<string, Query>();
  const tested = new Map<string, string>();
  const others: { name: string; path: string }[] = [];
  const unread: UnreadEvals[] = [];
  for (const source of discovery.sources) {
    const skill = new Skill(source, remarkParser);
    if (skill.kind === "command" || isHandInvoked(skill)) continue;
    const { name, path } = skill;
    const own = skill.supportingFiles.filter(holdsPrompts).flatMap((file) => {
      try {
        return queriesIn(file, skill, names);
      } catch (error) {
        if (!(error instanceof SkillcheckError)) throw error;
        unread.push({ path: skill.displayPath(file.path), message: error.message });
        return [];
      }
    });
    // A prompt counts once, though two files or two copies of the skill may hold it.
    for (const query of own) queries.set(`${name}\n${query.query}`, query);
    if (own.length === 0) others.push({ name, path });
    else if (!tested.has(name)) tested.set(name, path);
  }
  return {
    queries: [...queries.values()],
    tested: Array.from(tested, ([name, path]) => ({ name, path })),
    untested: others.filter(({ name }) => !tested.has(name)).map(({ path }) => path),
    unread,
  };
}

function holdsPrompts({ path }: SkillFile): boolean {
  return TASKS.test(path) || (TRIGGER_LISTS.some((pattern) => pattern.test(path)) && !OUTPUT.test(path));
}

function queriesIn(file: SkillFile, skill: Skill, names: ReadonlySet<string>): Query[] {
  const label = skill.displayPath(file.path);
  const { bytes, isTruncated } = file.content;
  if (file.readError) throw new SkillcheckError(`Cannot read ${label}: ${file.readError}.`);
  if (isTruncated) throw new SkillcheckError(`${label} is too large to read.`);
  return parseCases(bytes, label).map(({ prompt, shouldTrigger, expected }, index) => {
    // A trigger list holds both kinds, so it must say which each is.
    if (shouldTrigger === undefined && !TASKS.test(file.path)) {
      throw new SkillcheckError(`${label}, entry ${index + 1}: it has no "should_trigger".`);
    }
    const handsOnTo =
      shouldTrigger === undefined ? handedOnIn(expected, names).filter((name) => name !== skill.name) : [];
    return {
      query: prompt,
      skill: skill.name,
      shouldTrigger: shouldTrigger ?? !isDeclinedIn(expected, skill.name),
      ...(handsOnTo.length > 0 && { handsOnTo }),
      file: label,
    };
  });
}
