import { applyFixes } from "../engine/apply-fixes.js";
import type { Finding, SkillResult } from "../engine/result.js";
import { harmOf } from "./harm.js";
import type { StoredFile } from "./stored-files.js";

/** How often one rule may fix one file. A rule that goes on for longer is taken never to stop. */
const MOST_PASSES = 25;

/** The new text of each changed file, by the name that reports give it. */
export type Texts = ReadonlyMap<string, string>;

/** A skill after some fixes. */
export interface State {
  readonly texts: Texts;
  readonly result: SkillResult;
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

/** It yields the texts that it wants checked, and is given their result. */
export type Settling = Generator<Texts, Settled, SkillResult>;

/** Applies a skill's fixes until none is left. Each pass takes one rule's fixes in one file, so that harm has one suspect. */
export function* settle(start: State, storedFile: (file: string) => StoredFile, unsafe: boolean): Settling {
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
    const offered = state.result.findings.filter(({ fix }) => fix && (unsafe || fix.safety === "safe"));
    const batch = firstBatchOf(offered.filter((finding) => !refusalOf(finding))).slice(0, batchSize);
    const [first] = batch;
    const stored = first && storedFile(first.file);
    if (!first || !stored || "refusal" in stored) {
      return { ...state, dropped: offered.map((finding) => ({ finding, reason: refusalOf(finding) ?? "" })) };
    }

    const { text, applied } = applyFixes(
      state.texts.get(first.file) ?? stored.text,
      batch.flatMap(({ fix }) => fix ?? []),
    );
    const texts = new Map(state.texts).set(first.file, text);
    if (text === stored.text) texts.delete(first.file);

    const loop = loopOf(history, texts, first);
    if (loop) {
      // Going back to where the loop began leaves a text that a second run arrives at too.
      history.length = loop.start + 1;
      for (const rule of loop.rules) refusedRules.set(rule, "the fixes never come to an end");
      continue;
    }

    const result = yield texts;
    const harm = harmOf(state.result, result);
    if (harm === undefined) {
      const fixed = batch.filter(({ fix }) => fix && applied.includes(fix));
      history.push({ texts, result, fixed: [...state.fixed, ...fixed] });
      batchSize = Infinity;
    } else if (batch.length > 1) batchSize = Math.ceil(batch.length / 2);
    else refusedFixes.set(keyOf(first), harm);
  }
}

/** Tells a fix again after other fixes have moved it. */
function keyOf({ rule, file, fingerprint, fix }: Finding): string {
  return JSON.stringify([rule, file, fingerprint, fix?.edits.map(({ text }) => text)]);
}

/** Safe fixes come first, since they may leave an unsafe one nothing to do. */
function firstBatchOf(findings: readonly Finding[]): Finding[] {
  const first = findings.find(({ fix }) => fix?.safety === "safe") ?? findings[0];
  return findings.filter(({ rule, file }) => rule === first?.rule && file === first.file);
}

/** Where fixes began to undo each other or to go on for ever, and whose they are. */
function loopOf(history: readonly State[], next: Texts, by: Finding): { start: number; rules: string[] } | undefined {
  const causes = history.map(({ fixed }) => fixed.at(-1));
  const repeat = history.findIndex(
    ({ texts }) => texts.size === next.size && [...texts].every(([file, text]) => next.get(file) === text),
  );
  if (repeat >= 0)
    return { start: repeat, rules: [...causes.slice(repeat + 1), by].flatMap((each) => each?.rule ?? []) };

  // The first state was given, and no pass of this run led to it.
  const passes = causes.flatMap((cause, index) =>
    index > 0 && cause?.rule === by.rule && cause.file === by.file ? index : [],
  );
  return passes.length >= MOST_PASSES ? { start: (passes[0] ?? 1) - 1, rules: [by.rule] } : undefined;
}
