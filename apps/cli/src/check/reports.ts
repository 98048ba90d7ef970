import {
  ignoredNote,
  leftOutNote,
  maskFor,
  withMaskedPaths,
  type ResolvedConfig,
  type RunResult,
} from "@skillcheck/core";
import { diffOfFixes, findRepository, pathInDiff, pathsFrom, treePath } from "@skillcheck/node";
import { HOSTS } from "@skillcheck/pack-portability";
import type { FixTally } from "@skillcheck/reporter-terminal";
import type { ReviewContext } from "@skillcheck/review";
import { append, emit, tell, terminalOptionsFor } from "../output.js";
import { version } from "../version.js";
import type { Fixing } from "./fixing.js";
import type { Request } from "./request.js";
import { nothingChanged } from "./selection.js";

export interface Outcome {
  readonly result: RunResult;
  readonly beforeBaseline: RunResult;
  readonly context: ReviewContext;
  readonly fixing: Fixing | undefined;
  readonly fixes: FixTally;
  /** Set where it is known that no path in the result holds a secret. */
  readonly hasNoSecretInPaths: boolean;
}

/** Writes every report that was asked for, and the diff. */
export async function writeReports(
  { flags, outputs }: Request,
  { context, fixing, fixes, hasNoSecretInPaths, ...real }: Outcome,
): Promise<void> {
  const result = hasNoSecretInPaths ? real.result : withMaskedPaths(real.result, context.config.knownPacks);
  const beforeBaseline =
    real.beforeBaseline === real.result ? result : withMaskedPaths(real.beforeBaseline, context.config.knownPacks);
  const onStdout = outputs.find(({ file }) => file === undefined);
  const emptyNote = result.skills.length === 0 && !result.pluginFolders ? nothingChanged(flags) : undefined;
  const { quiet, summary, unfold, strict } = flags;
  const bySkill = flags.rule !== undefined;
  const repositoryPath = pathsFrom(findRepository(".") ?? treePath("."), process.cwd(), { followFiles: true });
  const hostTable = flags["host-table"] ? HOSTS : undefined;
  const common = {
    quiet,
    summary,
    bySkill,
    unfold,
    strict,
    fixes,
    emptyNote,
    hostTable,
    repositoryPath,
    version,
    tell,
  };

  const notes = [emptyNote, leftOutNote(result.summary), ignoredNote(result.summary)];
  for (const note of notes) if (note && onStdout?.name !== "terminal") tell(note);
  // Stdout holds one thing only, so that a program can read it.
  const isDiffOnStdout = flags.diff && (!onStdout || onStdout.name === "terminal");
  if (fixing && flags.diff) await writeDiff(fixing, context.config, isDiffOnStdout ? process.stdout : process.stderr);

  for (const { format, file } of outputs) {
    const options = { ...terminalOptionsFor(file), ...common, beforeBaseline, context };
    if (file === undefined && isDiffOnStdout) {
      const { closingLines } = await import("@skillcheck/reporter-terminal");
      process.stderr.write(`${closingLines(result, { ...options, color: false })}\n`);
      continue;
    }
    emit(await (await format.load())(format.readsSkills ? real.result : result, options), file);
    const companionFile = format.companion && process.env[format.companion.variable];
    if (format.companion && companionFile)
      append(await (await format.companion.load())(result, options), companionFile);
  }
}

async function writeDiff({ files }: Fixing, { knownPacks }: ResolvedConfig, stream: NodeJS.WriteStream): Promise<void> {
  stream.write(await diffOfFixes(files, maskFor(knownPacks)));
  const outside = files.map(pathInDiff).find((path) => path.startsWith("../"));
  if (outside)
    tell(
      `${outside} lies outside the working directory, where git apply refuses it. Use --fix, or run from further up.`,
    );
}
