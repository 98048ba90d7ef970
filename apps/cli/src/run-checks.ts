import { run, type Discovery, type ResolvedConfig, type RunOptions, type RunResult } from "@skillcheck/core";
import { fastParser } from "@skillcheck/node";
import { progressOn } from "./progress.js";

export async function runChecks(
  discovery: Discovery,
  config: ResolvedConfig,
  options: Partial<RunOptions> = {},
): Promise<RunResult> {
  return run(discovery, config, await runOptions(options));
}

/** The fastest parser that loads, and progress on stderr. */
export async function runOptions(options: Partial<RunOptions> = {}): Promise<RunOptions> {
  const parser = fastParser() ?? (await import("./slow-parser.js")).remarkParser;
  return { parser, onProgress: progressOn(process.stderr), ...options };
}
