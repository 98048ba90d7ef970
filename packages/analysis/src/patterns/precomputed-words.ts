import type { PatternFacts } from "./required-words.js";

/**
 * What `factsOf` gives, by pattern. The bundler fills this in for the built-in tables, since parsing their
 * patterns would take longer than checking a skill.
 */
export const PRECOMPUTED_WORDS: Readonly<Record<string, PatternFacts>> = {};
