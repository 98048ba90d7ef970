import { isMainThread, Worker, workerData } from "node:worker_threads";

/** The script that can start the command again. It is the same for the whole process. */
let launcher: URL | undefined;

export function allowThreads(script: URL | undefined): void {
  launcher = script;
}

export function isHelperThread(): boolean {
  return !isMainThread && typeof workerData === "object" && workerData !== null && "skillcheckJob" in workerData;
}

/** What `startHelpers` gave this thread. */
export function helperJob(): unknown {
  return (workerData as { skillcheckJob: unknown }).skillcheckJob;
}

/** Starts the command on further threads. What they print or throw is dropped: this thread meets the same itself. */
export function startHelpers(count: number, skillcheckJob: unknown): Worker[] {
  const script = launcher;
  if (!script) return [];
  return Array.from({ length: count }, () =>
    new Worker(script, { workerData: { skillcheckJob }, stdout: true, stderr: true }).on("error", () => {}),
  );
}
