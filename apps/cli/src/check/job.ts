import type { CheckedSkill, SkillSource } from "@skillcheck/core";
import type { Request } from "./request.js";

/** What the main thread passes to each worker. */
export interface Job extends Pick<Request, "paths" | "flags"> {
  /** A counter in shared memory: the index of the next skill that no thread has claimed. */
  readonly next: Int32Array;
  /** With a cache: the main files of the skills that it lacks. Only they are checked, and their reads are recorded. */
  readonly uncached?: ReadonlySet<string> | undefined;
}

/** What a worker sends back for each skill. Threads share no objects, so a skill is known by its main file. */
export type Delivery = readonly [file: string, checked: CheckedSkill];

/** Claims one skill at a time for this thread, until all are claimed. */
export function* claimed(sources: readonly SkillSource[], { next }: Job): Generator<SkillSource> {
  for (let index = Atomics.add(next, 0, 1); index < sources.length; index = Atomics.add(next, 0, 1)) {
    yield sources[index] as SkillSource;
  }
}
