import { parentPort } from "node:worker_threads";
import { diskTree } from "@skillcheck/node";
import { EXIT, type ExitCode } from "../exit-codes.js";
import { checkInTurns, runOptions } from "../run-checks.js";
import { helperJob } from "../threads.js";
import { tuneV8 } from "../v8-tuning.js";
import { configFor, requestOf } from "./request.js";
import { selectSkills } from "./selection.js";
import { keyOf, untaken, type Delivery, type Job } from "./shared-run.js";

/** By then every thread has loaded, and the few loops that gain from optimising have been optimised. */
const SKILLS_TO_WARM_UP = 24;

/** Finds the same skills as the main thread, with the same config, and checks a share of them. */
export async function help(): Promise<ExitCode> {
  const job = helperJob() as Job;
  const request = requestOf(job.paths, job.flags);
  const config = await configFor(request);
  const discovery = await selectSkills(request, config, diskTree());
  const options = await runOptions({ quotePassages: request.outputs.some(({ format }) => format.quotesPassages) });
  await checkInTurns(untaken(discovery, job), config, options, (source, outcome, done) => {
    parentPort?.postMessage([keyOf(source), outcome] satisfies Delivery);
    if (done === SKILLS_TO_WARM_UP) tuneV8(discovery.sources.length, job.threads);
  });
  return EXIT.passed;
}
