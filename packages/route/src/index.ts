export { parseQueries, type Query } from "./queries.js";
export type { Expectation, LeftOut, QueryResult, RouteMatch, RouteResult } from "./result.js";
export { route } from "./route.js";
