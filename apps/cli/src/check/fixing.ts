import { setImmediate } from "node:timers/promises";
import {
  allFindings,
  planFixes,
  plural,
  shownFileOf,
  SkillcheckError,
  type Discovery,
  type DroppedFix,
  type FileTree,
  type FixedFile,
  type FixOptions,
  type FixPlan,
  type ResolvedConfig,
  type RunResult,
} from "@skillcheck/core";
import { writeFix } from "@skillcheck/node";
import type { FixTally } from "@skillcheck/reporter-terminal";
import type { CheckFlags } from "./flags.js";
import { interruptibly } from "./interruption.js";

export interface Fixing extends FixPlan {
  /** The files that were written. Empty with `--diff`. */
  readonly written: readonly FixedFile[];
  /** Why each of the other files could not be written. */
  readonly failures: readonly string[];
}

export function wantsFixes(flags: CheckFlags): boolean {
  return flags.fix || flags["fix-unsafe"] || flags.diff;
}

/** Plans the fixes of the skills on `disk`, and writes them unless only a diff is wanted. */
export function fixSkills(
  discovery: Discovery,
  config: ResolvedConfig,
  flags: CheckFlags,
  options: FixOptions & { readonly disk: FileTree },
): Promise<Fixing> {
  const written: FixedFile[] = [];
  const failures: string[] = [];
  return interruptibly(async (signal) => {
    try {
      const isFixable: FixOptions["isFixable"] = ({ tree }) => tree === options.disk;
      const plan = await planFixes(discovery, config, { ...options, unsafe: flags["fix-unsafe"], isFixable, signal });
      for (const file of flags.diff ? [] : plan.files) {
        await stopIfAsked(signal);
        try {
          writeFix(file);
          written.push(file);
        } catch (error) {
          if (!(error instanceof SkillcheckError)) throw error;
          failures.push(error.message);
        }
      }
      await stopIfAsked(signal);
      return { ...plan, written, failures };
    } catch (error) {
      if (!signal.aborted) throw error;
      const state =
        written.length > 0
          ? `${plural(written.length, "file")} fixed in full; no other was touched.`
          : "No file was changed.";
      throw new SkillcheckError(`Interrupted. ${state}`);
    }
  });
}

/**
 * Throws if Ctrl-C was pressed. Node polls for signals once per turn of the event loop, and the current turn may have
 * polled already, so this waits for two.
 */
async function stopIfAsked(signal: AbortSignal): Promise<void> {
  await setImmediate();
  await setImmediate();
  signal.throwIfAborted();
}

/** What was fixed, and what more the flags could fix. A finding in an archive or in standard input has no fix to count. */
export function fixTallyOf(
  result: RunResult,
  { sources, plugins = [] }: Discovery,
  disk: FileTree,
  flags: CheckFlags,
  fixing: Fixing | undefined,
): FixTally {
  const offDisk = new Set(sources.filter(({ tree }) => tree !== disk).map(shownFileOf));
  const beside = plugins.every(({ tree }) => tree === disk) ? result.findings : [];
  const findings = allFindings({ findings: beside, skills: result.skills.filter(({ file }) => !offDisk.has(file)) });
  const offering = (safety: string): number => findings.filter(({ fix }) => fix?.safety === safety).length;
  const files = flags.diff ? fixing?.files : fixing?.written;
  return {
    ...(files && { [flags.diff ? "previewed" : "fixed"]: files.reduce((sum, { fixed }) => sum + fixed.length, 0) }),
    safe: fixing ? 0 : offering("safe"),
    unsafe: flags["fix-unsafe"] ? 0 : offering("unsafe"),
  };
}

/** Messages that tell the user which fixes were not applied, and why. */
export function noticesOf({ dropped }: Fixing, { sources }: Discovery, disk: FileTree): string[] {
  const notice = ({ finding, reason }: DroppedFix): string =>
    `Did not fix ${finding.rule} in ${finding.file}: ${reason}.`;
  const offDisk = sources.some(({ tree }) => tree !== disk)
    ? ["A skill in an archive or in standard input is never fixed."]
    : [];
  return [...new Set(dropped.map(notice)), ...offDisk];
}
