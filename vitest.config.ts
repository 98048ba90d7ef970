import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts", "*/*/test/**/*.test.ts"],
    // Threads that share modules start far quicker, and no test changes global state.
    pool: "threads",
    isolate: false,
    testTimeout: 120_000,
    hookTimeout: 300_000,
  },
});
