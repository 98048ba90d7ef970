export type { Expectation, LeftOut, QueryResult, RouteMatch, RouteResult, SkillTriggers } from "@skillcheck/core";
export { bySkill } from "./evals/by-skill.js";
export { findEvals, type Evals } from "./evals/find-evals.js";
export { parseQueries, type Query } from "./queries.js";
export { route } from "./route.js";
export { routeByModel, type ModelOptions } from "./route-by-model.js";
