import { setImmediate } from "node:timers/promises";
import {
  assemble,
  checkSkill,
  Skill,
  type CheckedSkill,
  type Discovery,
  type ResolvedConfig,
  type RunOptions,
  type RunResult,
  type SkillSource,
} from "@skillcheck/core";
import { fastParser } from "@skillcheck/node";
import { progressOn } from "./progress.js";
import { tuneV8 } from "./v8-tuning.js";

/** Node frees the native parser's memory only between turns of the event loop. */
const SKILLS_IN_A_TURN = 16;

/** The fastest parser that loads, and progress on stderr. */
export async function runOptions(options: Partial<RunOptions> = {}): Promise<RunOptions> {
  const parser = fastParser() ?? (await import("./slow-parser.js")).remarkParser;
  return { parser, onProgress: progressOn(process.stderr), ...options };
}

/** Core's `run`, in turns. */
export async function runChecks(discovery: Discovery, config: ResolvedConfig, options: RunOptions): Promise<RunResult> {
  tuneV8(discovery.sources.length, 1);
  const outcomes = new Map<SkillSource, CheckedSkill>();
  await checkInTurns(discovery.sources, config, options, (source, outcome, done) => {
    outcomes.set(source, outcome);
    options.onProgress?.(done, discovery.sources.length);
  });
  return assemble(discovery, config, options, (source) => outcomes.get(source) as CheckedSkill);
}

/** Hands over each outcome, with how many skills this call has checked. */
export async function checkInTurns(
  sources: Iterable<SkillSource>,
  config: ResolvedConfig,
  options: RunOptions,
  deliver: (source: SkillSource, outcome: CheckedSkill, done: number) => void,
): Promise<void> {
  let done = 0;
  for (const source of sources) {
    deliver(source, checkSkill(new Skill(source, options.parser), config, options), ++done);
    if (done % SKILLS_IN_A_TURN === 0) await setImmediate();
  }
}
