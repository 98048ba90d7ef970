import type { Severity } from "@skillcheck/core";

/** A kind of evidence that is right less than nine times in ten gives only a suggestion. */
export const severityFor = (isSure: boolean): Severity => (isSure ? "warning" : "suggestion");
