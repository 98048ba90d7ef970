import { roleOfPath } from "@skillcheck/analysis";
import { nameOf } from "@skillcheck/core";
import type { Secret } from "./secret.js";

/** Tests and evaluations need values that look real. One that is found there may still be, so it is reported. */
export function isTestData({ value }: Secret): boolean {
  const { file } = value.at;
  // An example project has tests of its own.
  return [file, nameOf(file)].some((path) => ["test", "evaluation"].includes(roleOfPath(path)));
}
