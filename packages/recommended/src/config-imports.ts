// What a config file can import from "skillcheck". `loadProjectConfig` adds itself, since it imports this module.

export * from "@skillcheck/core";
export { builtInPacks, catalog, defineConfig } from "./catalog.js";
export * from "./library/index.js";
