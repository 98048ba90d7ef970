export { anyOf, pattern, type PatternPart } from "./compose.js";
export { definePatterns, type PatternEntry, type PatternMatch, type PatternTable } from "./table.js";
