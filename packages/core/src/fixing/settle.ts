import { applyFixes } from "../engine/apply-fixes.js";
import type { Finding } from "../engine/result.js";
import { regressionOf, type Checked } from "./regression.js";
import type { StoredFile } from "./stored-files.js";

/** How many times one rule may fix one file before it is assumed to be in an endless loop. */
const MAX_PASSES = 25;

/** The new text of each changed file, by the name that reports give it. */
export type Texts = ReadonlyMap<string, string>;

/** A skill after some fixes. */
export interface State {
  readonly texts: Texts;
  readonly result: Checked;
  readonly fixed: readonly Finding[];
}

/** A finding whose fix was tried and not kept. */
export interface DroppedFix {
  readonly finding: Finding;
  readonly reason: string;
}

export interface Settled extends State {
  readonly dropped: readonly DroppedFix[];
}

/** A generator that yields the texts to check next, and is resumed with the result of that check. */
export type Settling = Generator<Texts, Settled, Checked>;

/**
 * Applies a skill's fixes until none is left. Each pass applies one rule's fixes to one file, so if the pass makes the
 * skill worse, it is clear which rule did it.
 */
export function* settle(
  start: State,
  storedFile: (file: string) => StoredFile,
  isTaken: (finding: Finding) => boolean,
): Settling {
  const history = [start];
  const refusedFixes = new Map<string, string>();
  const refusedRules = new Map<string, string>();
  const refusalOf = (finding: Finding): string | undefined => {
    const stored = storedFile(finding.file);
    return "refusal" in stored ? stored.refusal : (refusedRules.get(finding.rule) ?? refusedFixes.get(keyOf(finding)));
  };
  let batchSize = Infinity;

  for (;;) {
    const state = history.at(-1) ?? start;
    const offered = state.result.findings.filter(isTaken);
    const batch = firstBatchOf(offered.filter((finding) => !refusalOf(finding))).slice(0, batchSize);
    const [first] = batch;
    const stored = first && storedFile(first.file);
    if (!first || !stored || "refusal" in stored) {
      const harm = lastingHarmIn(history);
      if (!harm)
        return { ...state, dropped: offered.map((finding) => ({ finding, reason: refusalOf(finding) ?? "" })) };
      history.length = harm.pass;
      for (const finding of harm.fixed) refusedFixes.set(keyOf(finding), harm.reason);
      continue;
    }

    const { text, applied } = applyFixes(
      state.texts.get(first.file) ?? stored.text,
      batch.flatMap(({ fix }) => fix ?? []),
    );
    const texts = new Map(state.texts).set(first.file, text);
    if (text === stored.text) texts.delete(first.file);

    const loop = loopOf(history, texts, first);
    if (loop) {
      // Roll back to where the loop began, so that a second run ends with the same text.
      history.length = loop.start + 1;
      for (const rule of loop.rules) refusedRules.set(rule, "the fixes never come to an end");
      continue;
    }

    const result = yield texts;
    // A new warning that has a fix of its own is let through, for a later pass to mend.
    const lasting = result.findings.filter((finding) => finding.severity !== "warning" || !isTaken(finding));
    const regression = regressionOf(state.result, { ...result, findings: lasting });
    if (regression === undefined) {
      const fixed = batch.filter(({ fix }) => fix && applied.includes(fix));
      history.push({ texts, result, fixed: [...state.fixed, ...fixed] });
      batchSize = Infinity;
    } else if (batch.length > 1) batchSize = Math.ceil(batch.length / 2);
    else refusedFixes.set(keyOf(first), regression);
  }
}

/** The first pass that added a warning which the later ones did not mend. `pass` is its index in `history`. */
function lastingHarmIn(history: readonly State[]): { pass: number; fixed: Finding[]; reason: string } | undefined {
  for (const [pass, after] of history.entries()) {
    const before = history[pass - 1];
    if (!before || !regressionOf(before.result, after.result)) continue;
    const reason = regressionOf(before.result, (history.at(-1) ?? after).result);
    if (reason) return { pass, fixed: after.fixed.slice(before.fixed.length), reason };
  }
  return undefined;
}

/** Identifies a fix even after other fixes have moved it. */
function keyOf({ rule, file, fingerprint, fix }: Finding): string {
  return JSON.stringify([rule, file, fingerprint, fix?.edits.map(({ text }) => text)]);
}

/** Safe fixes come first, since they may leave an unsafe one nothing to do. */
function firstBatchOf(findings: readonly Finding[]): Finding[] {
  const first = findings.find(({ fix }) => fix?.safety === "safe") ?? findings[0];
  return findings.filter(({ rule, file }) => rule === first?.rule && file === first.file);
}

/**
 * Detects fixes that undo each other or never end. Returns the index in `history` where that began, and the rules
 * involved.
 */
function loopOf(history: readonly State[], next: Texts, by: Finding): { start: number; rules: string[] } | undefined {
  const causes = history.map(({ fixed }) => fixed.at(-1));
  const repeat = history.findIndex(
    ({ texts }) => texts.size === next.size && [...texts].every(([file, text]) => next.get(file) === text),
  );
  if (repeat >= 0)
    return { start: repeat, rules: [...causes.slice(repeat + 1), by].flatMap((each) => each?.rule ?? []) };

  // Index 0 is the starting state, not a pass.
  const passes = causes.flatMap((cause, index) =>
    index > 0 && cause?.rule === by.rule && cause.file === by.file ? index : [],
  );
  return passes.length >= MAX_PASSES ? { start: (passes[0] ?? 1) - 1, rules: [by.rule] } : undefined;
}
