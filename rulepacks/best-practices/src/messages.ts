import { figure, listed, quote } from "@skillcheck/core";

const MOST_NAMED = 3;

/** The first few of some names, and a count of the rest. */
export function someOf(names: readonly string[]): string {
  const rest = names.length - MOST_NAMED;
  return listed([
    ...names.slice(0, MOST_NAMED).map((name) => quote(name)),
    ...(rest > 0 ? [`${figure(rest)} more`] : []),
  ]);
}

/** The last sentence of a message, which counts the further occurrences of the fault in the file. */
export function repeats(count: number): string {
  return count > 1 ? ` The file has ${figure(count - 1)} more.` : "";
}
