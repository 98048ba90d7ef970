export { builtInPacks, catalog, defineConfig } from "./catalog.js";
export { formatsOf, type FormatContext, type ReportFormat } from "./formats.js";
export { loadProjectConfig, type ProjectOptions } from "./project-config.js";
export * from "./library/index.js";
