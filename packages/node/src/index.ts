export { diskTree } from "./disk-tree.js";
export { fastParser } from "./fast-parser.js";
export { findSkills, type FindOptions } from "./find-skills.js";
export type { IgnorePatterns } from "./ignore-rules.js";
export { findConfig, loadConfig, type LoadOptions } from "./load-config.js";
export { causeOf, treePath } from "./paths.js";
