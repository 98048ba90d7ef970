import { run, type Discovery, type ResolvedConfig, type RunOptions, type RunResult } from "@skillcheck/core";
import { fastParser } from "@skillcheck/node";
import { progressOn } from "./progress.js";

export async function runChecks(
  discovery: Discovery,
  config: ResolvedConfig,
  options: Partial<RunOptions> = {},
): Promise<RunResult> {
  const parser = fastParser() ?? (await import("./slow-parser.js")).remarkParser;
  return run(discovery, config, { parser, onProgress: progressOn(process.stderr), ...options });
}
