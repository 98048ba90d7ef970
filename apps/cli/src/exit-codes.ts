import { allFindings, plural, RULE_CRASHED, SkillcheckError, type RunResult } from "@skillcheck/core";

export const EXIT = { passed: 0, failed: 1, couldNotCheck: 2 } as const;
export type ExitCode = (typeof EXIT)[keyof typeof EXIT];

/** Throws if a rule crashed, so the command exits with 2. Call it after the report has been written. */
export function assertNoCrash(result: RunResult): void {
  const [first, ...others] = allFindings(result).filter(({ rule }) => rule === RULE_CRASHED);
  if (first)
    throw new SkillcheckError(
      `${first.message} (in ${first.file}${others.length > 0 ? `, and ${plural(others.length, "more time")}` : ""})`,
    );
}
