export * from "./capabilities/index.js";
export * from "./claude-code/index.js";
export * from "./commands/index.js";
export * from "./roles/index.js";
export * from "./patterns/index.js";
export * from "./scripts/index.js";
export * from "./syntax/index.js";
export * from "./wording/index.js";
