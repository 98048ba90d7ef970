import { SEVERITIES, type Finding, type Risk } from "@skillcheck/core";
import type { Entry } from "./entries.js";

const RISKS: readonly (Risk | undefined)[] = ["critical", "high", "medium", "low", undefined];

const rankOf = ({ severity, risk }: Finding): number =>
  SEVERITIES.indexOf(severity) * RISKS.length + RISKS.indexOf(risk);

/** By severity, and within one by security risk. Suppressed findings come last. */
export function gravestFirst(entries: readonly Entry[]): Entry[] {
  return entries.toSorted(
    (a, b) => Number(Boolean(a.suppression)) - Number(Boolean(b.suppression)) || rankOf(a.finding) - rankOf(b.finding),
  );
}
