export type * from "./audit.js";
export type * from "./hosts.js";
export type * from "./installed.js";
export type * from "./route.js";
export type * from "./score-summary.js";
export type * from "./score.js";
export type * from "./security.js";
