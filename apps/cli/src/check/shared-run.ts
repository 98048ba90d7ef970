import { availableParallelism } from "node:os";
import type { Worker } from "node:worker_threads";
import {
  assemble,
  checkSkill,
  joinPath,
  Skill,
  type CheckedSkill,
  type Discovery,
  type ResolvedConfig,
  type RunOptions,
  type RunResult,
  type SkillSource,
} from "@skillcheck/core";
import { catalog } from "@skillcheck/recommended";
import { checkInTurns, runChecks } from "../run-checks.js";
import { STANDARD_INPUT } from "../targets.js";
import { startHelpers } from "../threads.js";
import { wantsFixes } from "./fixing.js";
import type { Request } from "./request.js";

/** In skills times rules. Below this, a thread takes longer to start than it saves. */
const WORK_FOR_A_THREAD = 9000;
/** Each thread has a heap of its own. */
const MOST_HELPERS = 2;

export interface Job extends Pick<Request, "paths" | "flags"> {
  readonly threads: number;
  /** Shared by all threads: how many skills have been taken. */
  readonly taken: Int32Array;
}

/** A skill's main file, as reports name it, and its outcome. */
export type Delivery = readonly [string, CheckedSkill];

export const keyOf = ({ tree, folder, fileName }: SkillSource): string => tree.display(joinPath(folder, fileName));

/** The next skill that no thread has taken, until none is left. */
export function* untaken({ sources }: Discovery, { taken }: Job): Generator<SkillSource> {
  for (let index = Atomics.add(taken, 0, 1); index < sources.length; index = Atomics.add(taken, 0, 1)) {
    yield sources[index] as SkillSource;
  }
}

/** `runChecks`, with other threads taking a share of a large run. Whatever one fails to deliver is checked here. */
export async function runShared(
  request: Request,
  discovery: Discovery,
  config: ResolvedConfig,
  options: RunOptions,
): Promise<RunResult> {
  const total = discovery.sources.length;
  const threads = 1 + helpersFor(request, discovery, config);
  const taken = new Int32Array(new SharedArrayBuffer(4));
  const job: Job = { paths: request.paths, flags: request.flags, threads, taken };
  const helpers = startHelpers(threads - 1, job);
  if (helpers.length === 0) return runChecks(discovery, config, options);

  const outcomes = new Map<string, CheckedSkill>();
  const received = receive(helpers, outcomes, total);
  await checkInTurns(untaken(discovery, job), config, options, (source, outcome) => {
    outcomes.set(keyOf(source), outcome);
    options.onProgress?.(outcomes.size, total);
  });
  if (outcomes.size < total) await received;
  for (const helper of helpers) void helper.terminate();
  options.onProgress?.(total, total);
  return assemble(
    discovery,
    config,
    options,
    (source) => outcomes.get(keyOf(source)) ?? checkSkill(new Skill(source, options.parser), config, options),
  );
}

/** Takes in what the helpers deliver, until there are `total` outcomes or none of them is left. */
function receive(helpers: readonly Worker[], outcomes: Map<string, CheckedSkill>, total: number): Promise<void> {
  let running = helpers.length;
  return new Promise((resolve) => {
    for (const helper of helpers) {
      helper.on("message", ([key, outcome]: Delivery) => outcomes.set(key, outcome).size >= total && resolve());
      helper.on("exit", () => --running === 0 && resolve());
    }
  });
}

function helpersFor({ paths, flags }: Request, { sources }: Discovery, config: ResolvedConfig): number {
  // A thread cannot read standard input again, and a pack of the user's may count on seeing every skill.
  const isShareable =
    !paths.includes(STANDARD_INPUT) &&
    !wantsFixes(flags) &&
    !flags.watch &&
    config.packs.every((pack) => catalog.packs.includes(pack));
  if (!isShareable) return 0;
  const chosen = Number(process.env["SKILLCHECK_THREADS"]);
  if (chosen >= 1) return Math.floor(chosen) - 1;
  return Math.min(
    MOST_HELPERS,
    availableParallelism() - 1,
    Math.floor((sources.length * config.rulesFor().size) / WORK_FOR_A_THREAD),
  );
}
