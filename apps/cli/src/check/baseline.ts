import {
  applyBaseline,
  baselineOf,
  plural,
  SkillcheckError,
  type ResolvedConfig,
  type RunResult,
} from "@skillcheck/core";
import { findBaseline } from "@skillcheck/node";
import { assertNoCrash } from "../exit-codes.js";
import { tell } from "../output.js";
import type { CheckFlags } from "./flags.js";

/** Reads the baseline now, so that a broken one stops the run before any fix is written, and gives the step that applies it. */
export function baselineStep(flags: CheckFlags, { root }: ResolvedConfig): (result: RunResult) => RunResult {
  if (flags["no-baseline"]) return (result) => result;
  const file = findBaseline({ root, file: flags.baseline });
  const { site } = file;
  const stored = file.read();

  if (flags["update-baseline"]) {
    return (result) => {
      // After a crash, the rule's entries would look fixed and be dropped from the baseline.
      assertNoCrash(result);
      const baseline = baselineOf(result, site, stored);
      file.write(baseline);
      const accepted = baseline.entries.reduce((sum, { count }) => sum + count, 0);
      tell(`Wrote ${site.path}, which accepts ${plural(accepted, "finding")}.`);
      return applyBaseline(result, baseline, site);
    };
  }
  if (stored) return (result) => applyBaseline(result, stored, site);
  if (flags.baseline === undefined) return (result) => result;
  throw new SkillcheckError(`Cannot read the baseline ${site.path}: no such file. --update-baseline writes it.`);
}
