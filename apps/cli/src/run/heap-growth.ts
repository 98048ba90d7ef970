const SKILLS_IN_A_LONG_RUN = 500;

/**
 * V8 lets a heap grow to four times what is alive before it collects, which would be much of a long run's memory. It
 * reads this setting afresh after each collection. Call this once every thread has loaded: after a change, V8 refuses
 * the bundle's code cache.
 */
export function limitHeapGrowth(skills: number): void {
  if (skills >= SKILLS_IN_A_LONG_RUN)
    process.getBuiltinModule("node:v8").setFlagsFromString("--heap-growing-percent=30");
}
