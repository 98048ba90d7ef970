// Prints, as JSON, the words that each pattern of the built-in tables requires. The bundler puts them into the command.

import "../packages/recommended/src/index.js";
import { factsOf } from "../packages/analysis/src/patterns/required-words.js";
import { ALL_TABLES } from "../packages/analysis/src/patterns/table.js";

const patterns = ALL_TABLES.flatMap(({ entries }) => entries.map(([, { pattern }]) => pattern));
console.log(JSON.stringify(Object.fromEntries(patterns.map((pattern) => [String(pattern), factsOf(pattern)]))));
