import { setImmediate } from "node:timers/promises";
import type { Executor, SkillSource } from "@skillcheck/core";
import { limitHeapGrowth } from "./heap-growth.js";

const SKILLS_IN_A_BATCH = 16;

/** Checks every skill on this thread. */
export const singleThread: Executor = ({ sources, check }) => {
  limitHeapGrowth(sources.length);
  return inBatches(sources, check);
};

/** Yields to the event loop after each batch, since Node frees the native parser's memory only then. */
export async function inBatches(sources: Iterable<SkillSource>, check: (source: SkillSource) => void): Promise<void> {
  let done = 0;
  for (const source of sources) {
    check(source);
    if (++done % SKILLS_IN_A_BATCH === 0) await setImmediate();
  }
}
