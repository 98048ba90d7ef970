import { roleOfPath } from "@skillcheck/analysis";
import type { Secret } from "./secret.js";

/** Tests and evaluations need values that look real. One that is found there may still be, so it is reported. */
export function isTestData({ value }: Secret): boolean {
  return ["test", "evaluation"].includes(roleOfPath(value.at.file));
}
