import {
  allFindings,
  applyBaseline,
  baselineOf,
  parentOf,
  plural,
  SkillcheckError,
  withMaskedPaths,
  type BaselineSite,
  type Discovery,
  type ResolvedConfig,
  type RunResult,
} from "@skillcheck/core";
import { findBaseline } from "@skillcheck/node";
import { assertNoCrash } from "../exit-codes.js";
import { tell } from "../output.js";
import { partlySeen } from "./partly-seen.js";
import type { Request } from "./request.js";

type Step = (result: RunResult, discovery: Discovery) => RunResult;

/** Reads the baseline now, so that a broken one stops the run before any fix is written, and gives the step that applies it. */
export function baselineStep(request: Request, config: ResolvedConfig): Step {
  const { flags } = request;
  if (flags["no-baseline"]) return (result) => result;
  const file = findBaseline({ root: config.root, file: flags.baseline });
  const stored = file.read();
  // A baseline that a flag names may be kept anywhere, and so does not tell where the project starts.
  const top = parentOf(findBaseline({ root: config.root }).path);
  const siteFor = (discovery: Discovery): BaselineSite => ({
    ...file.site,
    partlySeen: partlySeen(request, discovery, top),
  });

  if (flags["update-baseline"]) {
    return (result, discovery) => {
      // After a crash, the rule's entries would look fixed and be dropped from the baseline.
      assertNoCrash(result);
      const site = siteFor(discovery);
      const baseline = baselineOf(result, site, stored);
      file.write(baseline);
      const accepted = baseline.entries.reduce((sum, { count }) => sum + count, 0);
      tell(`Wrote ${site.path}, which accepts ${plural(accepted, "finding")}.`);
      nameSecurityErrors(result, config);
      return applyBaseline(result, baseline, site);
    };
  }
  if (stored) return (result, discovery) => applyBaseline(result, stored, siteFor(discovery));
  if (flags.baseline === undefined) return (result) => result;
  throw new SkillcheckError(`Cannot read the baseline ${file.site.path}: no such file. --update-baseline writes it.`);
}

/** Lists the security errors that the baseline accepts. The file holds only hashes, so its diff would not show them. */
function nameSecurityErrors(result: RunResult, { knownPacks }: ResolvedConfig): void {
  const errors = allFindings(result).filter(
    ({ rule, severity }) => severity === "error" && rule.startsWith("security/"),
  );
  for (const { file, line, rule, message } of withMaskedPaths(errors, knownPacks))
    tell(`It accepts a security error in ${file}:${line}, ${rule}: ${message}`);
}
