import type { RunOptions } from "@skillcheck/core";
import { fastParser } from "@skillcheck/node";
import { progressOn } from "./progress.js";

/** The options that every command runs with: the fastest parser that loads, and progress on stderr. */
export async function runOptions(options: Partial<RunOptions> = {}): Promise<RunOptions> {
  const parser = fastParser() ?? (await import("./slow-parser.js")).remarkParser;
  return { parser, onProgress: progressOn(process.stderr), ...options };
}
