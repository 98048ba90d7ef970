import { byGravity } from "@skillcheck/core";
import type { Entry } from "./entries.js";

/** By severity, and within one by security risk. Suppressed findings come last. */
export function gravestFirst(entries: readonly Entry[]): Entry[] {
  return entries.toSorted(
    (a, b) => Number(Boolean(a.suppression)) - Number(Boolean(b.suppression)) || byGravity(a.finding, b.finding),
  );
}
