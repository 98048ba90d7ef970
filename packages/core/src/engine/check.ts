import type { Config } from "../config/config.js";
import { resolveConfig, type ResolveOptions } from "../config/resolve-config.js";
import { discover } from "../discovery/discover.js";
import { SkillcheckError } from "../errors.js";
import type { FileTree } from "../files/file-tree.js";
import { remarkParser } from "../model/remark-parser.js";
import type { RunResult } from "./result.js";
import { run, type RunOptions } from "./run.js";

export type CheckOptions = ResolveOptions & Partial<RunOptions>;

/** Checks every skill in a tree: `discover`, `resolveConfig` and `run` in one call. */
export function check(tree: FileTree, config: Config, options: CheckOptions = {}): RunResult {
  const resolved = resolveConfig(config, options);
  const discovery = discover(tree);
  if (discovery.sources.length === 0 && !discovery.plugins?.length)
    throw new SkillcheckError("No skills found: there is no SKILL.md.");
  return run(discovery, resolved, { ...options, parser: options.parser ?? remarkParser });
}
