export { parseQueries, type Query } from "./queries.js";
export type { Expectation, LeftOut, QueryResult, RouteMatch, RouteResult } from "@skillcheck/core";
export { route } from "./route.js";
