import { availableParallelism } from "node:os";
import type { Worker } from "node:worker_threads";
import { shownFileOf, type Executor, type ResolvedConfig, type Work } from "@skillcheck/core";
import { catalog } from "@skillcheck/recommended";
import { inBatches, singleThread } from "../run/single-thread.js";
import { startWorkers } from "../run/workers.js";
import { STANDARD_INPUT } from "../targets.js";
import { wantsFixes } from "./fixing.js";
import { claimed, type Delivery, type Job } from "./job.js";
import type { Request } from "./request.js";

/** In skills times rules. With less work than this, a worker takes longer to start than it saves. */
const WORK_PER_WORKER = 20_000;
/** Limits memory, since each worker has its own heap. */
const MAX_WORKERS = 2;

/** The executor for `check`: it shares a large run among threads, and otherwise uses only this one. */
export function executorFor(request: Request, config: ResolvedConfig, { isRecorded = false } = {}): Executor {
  return (work) => {
    const count = canUseWorkers(request, config) ? workerCount(work.sources.length * config.rulesFor().size) : 0;
    const next = new Int32Array(new SharedArrayBuffer(4));
    const uncached = isRecorded ? new Set(work.sources.map(shownFileOf)) : undefined;
    const job: Job = { paths: request.paths, flags: request.flags, next, uncached };
    const workers = startWorkers(count, job);
    return workers.length > 0 ? shareWork(work, job, workers) : singleThread(work);
  };
}

/** Checks skills alongside the workers. It ends when every skill is checked, or when no worker is left. */
async function shareWork({ sources, check, accept }: Work, job: Job, workers: readonly Worker[]): Promise<void> {
  const unchecked = new Map(sources.map((source) => [shownFileOf(source), source]));
  let running = workers.length;
  const delivered = new Promise<void>((resolve) => {
    for (const worker of workers) {
      worker.on("message", ([file, checked]: Delivery) => {
        const source = unchecked.get(file);
        if (source) accept(source, checked);
        unchecked.delete(file);
        if (unchecked.size === 0) resolve();
      });
      worker.on("exit", () => --running === 0 && resolve());
    }
  });
  try {
    await inBatches(claimed(sources, job), (source) => {
      check(source);
      unchecked.delete(shownFileOf(source));
    });
    if (unchecked.size > 0) await delivered;
  } finally {
    for (const worker of workers) void worker.terminate();
  }
}

function canUseWorkers({ paths, flags }: Request, config: ResolvedConfig): boolean {
  // A worker finds the skills again by itself, which it cannot do for standard input or while files are changing.
  if (paths.includes(STANDARD_INPUT) || wantsFixes(flags) || flags.watch) return false;
  return keepsNoState(config);
}

/** Whether each skill gets the same outcome whichever skills were checked before it. */
export function keepsNoState({ packs }: ResolvedConfig): boolean {
  // The built-in packs do not set `threadSafe`, or a copy of one with further rules would inherit it.
  return packs.every((pack) => pack.threadSafe === true || catalog.packs.includes(pack));
}

function workerCount(work: number): number {
  const threads = Number(process.env["SKILLCHECK_THREADS"]);
  if (threads >= 1) return Math.floor(threads) - 1;
  return Math.min(MAX_WORKERS, availableParallelism() - 1, Math.floor(work / WORK_PER_WORKER));
}
