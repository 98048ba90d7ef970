import type { Source } from "../files/source.js";
import type { Job, Offer, Outcome, Reply, Request } from "./messages.js";
// oxlint-disable-next-line import/default -- Vite makes the default export.
import InlineWorker from "./worker.js?worker&inline";

/** How long the worker may go without finishing a skill. */
export const TIME_LIMIT_SECONDS = 10;
/** A new worker is slow to start, so an outdated job gets this long to finish before its worker is replaced. */
const GRACE_MS = 700;

export interface CheckerEvents {
  onReady(offer: Offer): void;
  /** There is no job where the worker failed before it was given one. */
  onOutcome(job: Job | undefined, outcome: Outcome | { readonly type: "stopped" }): void;
}

/** Runs the newest job in a worker, and replaces a worker that takes too long. An overtaken job has no outcome. */
export class Checker {
  readonly #events: CheckerEvents;
  #worker: Worker | undefined;
  #sent: Source | undefined;
  #running: Job | undefined;
  #waiting: Job | undefined;
  #timer: ReturnType<typeof setTimeout> | undefined;

  constructor(events: CheckerEvents) {
    this.#events = events;
  }

  /** Starts the worker if none is running. A new worker reports the packs that it has. */
  wake(): Worker {
    return (this.#worker ??= this.#spawn());
  }

  submit(job: Job): void {
    if (!this.#running) return this.#start(job);
    if (!this.#waiting) this.#stopAfter(GRACE_MS);
    this.#waiting = job;
  }

  #spawn(): Worker {
    const worker = new InlineWorker();
    worker.addEventListener("message", ({ data }: MessageEvent<Reply>) => {
      if (worker !== this.#worker) return;
      if (data.type === "ready") this.#events.onReady(data.offer);
      else if (data.type !== "progress") this.#finish(data);
      else if (!this.#waiting) this.#stopAfter(TIME_LIMIT_SECONDS * 1000);
    });
    worker.addEventListener("error", ({ message }) => {
      this.#discardWorker();
      this.#finish({ type: "failed", message: `The checker crashed: ${message || "its worker did not start"}.` });
    });
    return worker;
  }

  #start(job: Job): void {
    const request: Request = { ...job, source: job.source === this.#sent ? undefined : job.source };
    this.wake().postMessage(request);
    [this.#sent, this.#running] = [job.source, job];
    this.#stopAfter(TIME_LIMIT_SECONDS * 1000);
  }

  #finish(outcome: Parameters<CheckerEvents["onOutcome"]>[1]): void {
    const [finished, next] = [this.#running, this.#waiting];
    clearTimeout(this.#timer);
    this.#running = this.#waiting = undefined;
    if (next) this.#start(next);
    else this.#events.onOutcome(finished, outcome);
  }

  #stopAfter(milliseconds: number): void {
    clearTimeout(this.#timer);
    this.#timer = setTimeout(() => {
      this.#discardWorker();
      this.#finish({ type: "stopped" });
    }, milliseconds);
  }

  #discardWorker(): void {
    this.#worker?.terminate();
    this.#worker = this.#sent = undefined;
  }
}
