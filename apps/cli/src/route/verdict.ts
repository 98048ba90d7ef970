import { plural, SkillcheckError, type RouteResult } from "@skillcheck/core";
import { EXIT, type ExitCode } from "../exit-codes.js";
import { tell } from "../output.js";

/** How many causes of failed calls are printed. The JSON report has them all. */
const CAUSES_SHOWN = 5;

/** `--min-rate` as a share from 0 to 1. */
export function rateOf(typed: string): number {
  const [, digits, percent] = /^(\d+(?:\.\d*)?|\.\d+)(%?)$/.exec(typed.trim()) ?? [];
  const rate = Number(digits) / (percent ? 100 : 1);
  if (rate <= 1) return rate;
  throw new SkillcheckError(`--min-rate takes a share such as 0.8 or 80%, not "${typed}".`);
}

/**
 * The exit code: 2 if anything could not be tested, which is said on stderr, and otherwise 1 if the share of
 * expectations met is below `minRate`.
 */
export function verdictOf({ summary, queries, unread = [] }: RouteResult, minRate: number): ExitCode {
  const failures = queries.flatMap(({ judged }) => judged?.failures ?? []);
  for (const { message } of unread) tell(message);
  for (const cause of [...new Set(failures)].slice(0, CAUSES_SHOWN)) {
    tell(`${plural(failures.filter((each) => each === cause).length, "call")} to the judge failed: ${cause}.`);
  }
  if (unread.length > 0 || failures.length > 0) return EXIT.couldNotCheck;

  const { passed, failed } = summary;
  if (failed === 0 || passed / (passed + failed) >= minRate) return EXIT.passed;
  if (minRate < 1) tell(`${passed} of ${plural(passed + failed, "expectation")} met is under --min-rate ${minRate}.`);
  return EXIT.failed;
}
