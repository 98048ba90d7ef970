import { doubleQuote, isScalar, type Fix, type Value } from "@skillcheck/core";

/** Puts quotes around a number or a boolean as it was typed, so that `1.10` keeps its zero. */
export function quotingFix(value: Value): Fix | undefined {
  if (!isScalar(value) || value.type === "null" || value.style !== "plain") return undefined;
  return { safety: "safe", title: "Put the value in double quotes", edits: doubleQuote(value.passage) };
}
