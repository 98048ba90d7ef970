import type { ResolvedConfig } from "../config/resolve-config.js";
import type { Discovery } from "../discovery/discover.js";
import type { SkillSource } from "../discovery/skill-source.js";
import type { MarkdownParser } from "../model/markdown.js";
import { forgetPlugins } from "../model/plugin.js";
import { Skill } from "../model/skill.js";
import { assemble } from "./assemble.js";
import { checkSkill, type CheckedSkill, type SkillOptions } from "./check-skill.js";
import type { RunResult } from "./result.js";

export interface RunOptions extends SkillOptions {
  readonly parser: MarkdownParser;
  readonly onProgress?: (done: number, total: number) => void;
}

/** The skills of a run, and the two ways in which an executor can get one checked. */
export interface Work {
  readonly sources: readonly SkillSource[];
  /** Checks a skill on this thread. */
  readonly check: (source: SkillSource) => void;
  /** Records what `checkSkill` returned for a skill somewhere else, such as on a worker thread. */
  readonly accept: (source: SkillSource, checked: CheckedSkill) => void;
}

/** Decides when and where each skill is checked. The run itself checks any skill that the executor leaves out. */
export type Executor<Done extends void | Promise<void> = Promise<void>> = (work: Work) => Done;

const oneByOne: Executor<void> = ({ sources, check }) => sources.forEach((source) => check(source));

/** Checks each skill in turn, keeping only plain data of it, and then runs the collection rules. */
export function run(discovery: Discovery, config: ResolvedConfig, options: RunOptions): RunResult {
  return runWith(oneByOne, discovery, config, options);
}

/** `run` with an executor of your own. The result is the same with any, and is a promise if the executor returns one. */
export function runWith(
  executor: Executor,
  discovery: Discovery,
  config: ResolvedConfig,
  options: RunOptions,
): Promise<RunResult>;
export function runWith(
  executor: Executor<void>,
  discovery: Discovery,
  config: ResolvedConfig,
  options: RunOptions,
): RunResult;
export function runWith(
  executor: Executor<void | Promise<void>>,
  discovery: Discovery,
  config: ResolvedConfig,
  options: RunOptions,
): RunResult | Promise<RunResult> {
  const { sources, plugins = [] } = discovery;
  new Set(plugins.map(({ tree }) => tree)).forEach(forgetPlugins);
  const outcomes = new Map<SkillSource, CheckedSkill>();

  function accept(source: SkillSource, checked: CheckedSkill): void {
    outcomes.set(source, checked);
    options.onProgress?.(outcomes.size, sources.length);
  }

  function check(source: SkillSource): CheckedSkill {
    const checked = checkSkill(new Skill(source, options.parser), config, options);
    accept(source, checked);
    return checked;
  }

  const finish = (): RunResult =>
    assemble(discovery, config, options, (source) => outcomes.get(source) ?? check(source));
  const pending = executor({ sources, check, accept });
  return pending instanceof Promise ? pending.then(finish) : finish();
}
