// The `skillcheck` package: core's interface, with the built-in packs and the library on top.

export * from "@skillcheck/core";
export * from "./index.js";
export { defineConfig } from "./index.js";
