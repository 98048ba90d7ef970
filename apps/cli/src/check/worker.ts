import { parentPort } from "node:worker_threads";
import { checkSkill, shownFileOf, Skill } from "@skillcheck/core";
import { diskTree, recorderFor } from "@skillcheck/node";
import { EXIT, type ExitCode } from "../exit-codes.js";
import { runOptions } from "../run/options.js";
import { inBatches } from "../run/single-thread.js";
import { limitHeapGrowth } from "../run/heap-growth.js";
import { workerJob } from "../run/workers.js";
import { claimed, type Delivery, type Job } from "./job.js";
import { configFor, requestOf } from "./request.js";
import { selectSkills } from "./selection.js";

/** After this many skills, every thread has loaded. */
const SKILLS_TO_WARM_UP = 24;

/** A worker thread's entry point. It finds the same skills and config as the main thread, and checks those it claims. */
export async function runWorker(): Promise<ExitCode> {
  const job = workerJob() as Job;
  const request = requestOf(job.paths, job.flags);
  const config = await configFor(request);
  const disk = diskTree();
  const discovery = await selectSkills(request, config, disk);
  const sources = discovery.sources.filter((source) => job.uncached?.has(shownFileOf(source)) ?? true);
  const options = await runOptions({ quotePassages: request.outputs.some(({ format }) => format.quotesPassages) });
  const recorder = job.uncached && recorderFor(discovery, disk, config, options);
  let done = 0;
  await inBatches(claimed(sources, job), (source) => {
    const checked = recorder?.check(source) ?? checkSkill(new Skill(source, options.parser), config, options);
    parentPort?.postMessage([shownFileOf(source), checked] satisfies Delivery);
    if (++done === SKILLS_TO_WARM_UP) limitHeapGrowth(sources.length);
  });
  return EXIT.passed;
}
