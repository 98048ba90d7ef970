// The `skillcheck` package: core's interface, with the built-in packs and the library on top.

export * from "./config-imports.js";
export { loadProjectConfig, type ProjectOptions } from "./project-config.js";
