import { isMainThread, Worker, workerData } from "node:worker_threads";

/** The script that a worker thread runs: the one that started the command. Without it, no workers are started. */
let launcher: URL | undefined;

/** With a smaller limit V8 collects garbage sooner. A worker that runs out leaves its skills to the main thread. */
const WORKER_HEAP = { maxYoungGenerationSizeMb: 24, maxOldGenerationSizeMb: 512 };

export function setLauncher(script: URL | undefined): void {
  launcher = script;
}

/** Whether `startWorkers` started this thread. */
export function isWorker(): boolean {
  return !isMainThread && typeof workerData === "object" && workerData !== null && "skillcheckJob" in workerData;
}

/** What `startWorkers` passed to this thread. */
export function workerJob(): unknown {
  return (workerData as { skillcheckJob: unknown }).skillcheckJob;
}

/**
 * Starts the command on worker threads. Their output and errors are dropped: the main thread loads the same config and
 * checks whatever a worker leaves undone, so it reports any real problem itself.
 */
export function startWorkers(count: number, skillcheckJob: unknown): Worker[] {
  const script = launcher;
  if (!script) return [];
  return Array.from({ length: count }, () =>
    new Worker(script, { workerData: { skillcheckJob }, stdout: true, stderr: true, resourceLimits: WORKER_HEAP }).on(
      "error",
      () => {},
    ),
  );
}
