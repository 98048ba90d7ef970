import { figure, listed, quote } from "@skillcheck/core";

const MOST_NAMED = 3;

/** The last sentence of a message, which names the further files that have the same fault. */
export function alsoTrueOf(paths: readonly string[]): string {
  const rest = paths.length - MOST_NAMED;
  const names = [
    ...paths.slice(0, MOST_NAMED).map((path) => quote(path)),
    ...(rest > 0 ? [`${figure(rest)} more`] : []),
  ];
  return paths.length === 0 ? "" : ` The same holds for ${listed(names)}.`;
}
