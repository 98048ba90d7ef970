import type { Place } from "@skillcheck/core";
import type { Deed, Effect } from "./effect.js";

/** Following calls can multiply the work. Past this many steps in one file, the rest is read as text. */
const MOST_STEPS = 400_000;
const MOST_DEPTH = 400;

export class TooMuchWork extends Error {}

/** Gathers the effects that the readers of one file find, and bounds their work. */
export class Recorder {
  readonly effects: Effect[] = [];
  readonly #isParsed: boolean;
  #reportAt: Place | undefined;
  #isMuted = false;
  #steps = 0;
  #depth = 0;

  constructor(isParsed: boolean) {
    this.#isParsed = isParsed;
  }

  record(deed: Deed, doneAt: Place, pipelineAt?: Place): void {
    if (this.#isMuted) return;
    const at = this.#reportAt ?? doneAt;
    this.effects.push({
      ...deed,
      at,
      doneAt,
      isParsed: this.#isParsed,
      ...(at === doneAt && pipelineAt && { pipelineAt }),
    });
  }

  /** Marks what `read` records at the call that led to it. The outermost call wins. */
  calledFrom<Result>(at: Place, read: () => Result): Result {
    return this.#reading(this.#reportAt ?? at, this.#isMuted, read);
  }

  /** Marks what `read` records at its own place, or drops it where that place is in another file. */
  inPlace<Result>(isOwnFile: boolean, read: () => Result): Result {
    return this.#reading(undefined, !isOwnFile, read);
  }

  /** Counts one step of work, which may lead to more. */
  step<Result>(read: () => Result): Result {
    if (++this.#steps > MOST_STEPS || this.#depth > MOST_DEPTH) throw new TooMuchWork();
    this.#depth++;
    try {
      return read();
    } finally {
      this.#depth--;
    }
  }

  #reading<Result>(reportAt: Place | undefined, isMuted: boolean, read: () => Result): Result {
    const before = [this.#reportAt, this.#isMuted] as const;
    [this.#reportAt, this.#isMuted] = [reportAt, isMuted];
    try {
      return read();
    } finally {
      [this.#reportAt, this.#isMuted] = before;
    }
  }
}
