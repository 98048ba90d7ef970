import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts", "*/*/test/**/*.test.ts"],
    // Threads that share modules start far quicker, and no test changes global state.
    pool: "threads",
    isolate: false,
    // The default leaves one core idle, which on two cores doubles the time.
    maxWorkers: "100%",
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
