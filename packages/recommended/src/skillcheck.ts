// The `skillcheck` package: core's public interface, with the built-in packs and the library on top.

export * from "./public.js";
export { loadProjectConfig, type ProjectOptions } from "./project-config.js";
