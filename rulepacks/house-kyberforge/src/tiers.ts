import type { Severity } from "@skillcheck/core";

export interface Overrun {
  readonly size: number;
  readonly limit: number;
  readonly severity: Severity;
}

/** Which limit a size exceeds: `max` if it is over both, or else `target`. */
export function overrunOf(size: number, { target, max }: { target: number; max: number }): Overrun | undefined {
  if (size > max) return { size, limit: max, severity: "error" };
  return size > target ? { size, limit: target, severity: "suggestion" } : undefined;
}
