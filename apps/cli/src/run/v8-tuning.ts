import { availableParallelism } from "node:os";

const SKILLS_IN_A_LONG_RUN = 1000;

/**
 * Sets two thresholds that V8 reads afresh at each decision, and that may therefore change during a run. Call it once
 * every thread has loaded: after a change, V8 refuses the bundle's code cache.
 */
export function tuneV8(skills: number, threads: number): void {
  // A heap may grow to four times what is alive before it is collected, which would be most of a long run's memory.
  if (skills >= SKILLS_IN_A_LONG_RUN) setFlag("--heap-growing-percent=40");
  // The optimising compiler works beside each thread, and pays only where it has cores of its own.
  if (threads > 1 && availableParallelism() < 2 * threads) setFlag("--max-optimized-bytecode-size=1");
}

function setFlag(flag: string): void {
  process.getBuiltinModule("node:v8").setFlagsFromString(flag);
}
