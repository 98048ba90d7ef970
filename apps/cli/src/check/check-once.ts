import { runWith, type ResolvedConfig } from "@skillcheck/core";
import { countIgnored, diskTree, runCached, type CachedRun } from "@skillcheck/node";
import { assertNoCrash, EXIT, type ExitCode } from "../exit-codes.js";
import { formatNames } from "../formats.js";
import { tell } from "../output.js";
import { assertFreeForReport } from "../report-place.js";
import { runOptions } from "../run/options.js";
import { baselineStep } from "./baseline.js";
import { executorFor } from "./executor.js";
import { fixSkills, fixTallyOf, noticesOf, wantsFixes } from "./fixing.js";
import type { CheckFlags } from "./flags.js";
import { narrowingOf } from "./narrowing.js";
import { withOtherReadersLowered } from "./other-readers.js";
import { writeReports, type Outcome } from "./reports.js";
import type { Request } from "./request.js";
import { selectSkills, withinSelection } from "./selection.js";
import { withFixturesLowered } from "./fixture-folders.js";

/** One run of `check`: select the skills, fix and check them, apply answers and the baseline, and write the reports. */
export async function checkOnce(request: Request, config: ResolvedConfig): Promise<ExitCode> {
  const { flags, outputs } = request;
  const narrowing = narrowingOf(flags, config);
  const withBaseline = baselineStep(request, config);
  const hasAnswers = flags.answers !== undefined || flags.judge !== undefined;
  const withAnswers = hasAnswers ? await (await import("./answering.js")).answerStep(flags) : undefined;
  const disk = diskTree();
  const selection = await selectSkills(request, config, disk);
  const inputs = { files: [flags.config, flags.baseline], sources: (selection.narrowed?.whole ?? selection).sources };
  for (const { name, file } of outputs)
    assertFreeForReport(file, { ...inputs, isOwnFormat: !formatNames.includes(name) });

  const options = await runOptions({ quotePassages: outputs.some(({ format }) => format.quotesPassages) });
  const discovery = selection.narrowed
    ? await (await import("./affected/with-affected.js")).withAffected(selection, { flags, config, disk, options })
    : selection;
  const fixing = wantsFixes(flags)
    ? await fixSkills(discovery, config, flags, { ...options, disk, isWanted: narrowing?.keeps })
    : undefined;
  if (fixing) noticesOf(fixing, discovery, disk).forEach(tell);
  const check = async (): Promise<CachedRun> => {
    const cache =
      flags.cache && (await (await import("./caching.js")).cacheFor(request, discovery, config, disk, options));
    const executor = executorFor(request, config, { isRecorded: Boolean(cache) });
    if (cache) return runCached(cache, executor, discovery, config, options);
    return { result: await runWith(executor, discovery, config, options), isReused: false };
  };
  // If fixes were written, check again, so that the report describes the files on disk.
  const { result: checked, isReused } =
    fixing?.written.length === 0 ? { result: fixing.result, isReused: false } : await check();

  const context = { discovery, config, parser: options.parser };
  const ignored = countIgnored(disk, discovery);
  const counted = ignored > 0 ? { ...checked, summary: { ...checked.summary, ignored } } : checked;
  const selected = withinSelection(counted, discovery);
  narrowing?.validate(selected);
  const answered = withAnswers ? await withAnswers(selected, context) : selected;
  const graded = withOtherReadersLowered(withFixturesLowered(answered, request, config), request, context);
  // The baseline is applied before --rule and --ignore, or it would report the entries of hidden findings as stale.
  const accepted = withBaseline(graded, discovery);
  const result = narrowing?.apply(accepted) ?? accepted;
  const beforeBaseline = accepted === graded ? result : (narrowing?.apply(graded) ?? graded);

  const fixes = fixTallyOf(result, discovery, disk, flags, fixing);
  // A baseline's findings name paths that the cache has not checked for secrets.
  const outcome = {
    result,
    beforeBaseline,
    context,
    fixing,
    fixes,
    hasNoSecretInPaths: isReused && accepted === graded,
  };
  await writeReports(request, outcome);
  return exitCodeOf(outcome, flags);
}

function exitCodeOf({ result, fixing }: Outcome, flags: CheckFlags): ExitCode {
  assertNoCrash(result);
  if (fixing?.failures.length) {
    fixing.failures.forEach(tell);
    return EXIT.couldNotCheck;
  }
  const { errors, warnings } = result.summary;
  return !flags["update-baseline"] && (errors > 0 || (flags.strict && warnings > 0)) ? EXIT.failed : EXIT.passed;
}
