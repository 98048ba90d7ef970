import { readFileSync } from "node:fs";
import { isUtf8 } from "node:buffer";
import { SkillcheckError, type RunResult } from "@skillcheck/core";
import type { Judge } from "@skillcheck/judge";
import { tryTo } from "@skillcheck/node";
import { applyAnswers, parseAnswers, reviewOf, type ReviewContext, type SkillAnswers } from "@skillcheck/review";
import { judgeOptionsOf } from "../judge.js";
import { tell } from "../output.js";
import { progressOn } from "../run/progress.js";
import type { ReviewFlags } from "./flags.js";

export type AnswerStep = (result: RunResult, context: ReviewContext) => Promise<RunResult>;

/** Reads the answers and sets up the judge now, so that a mistake stops the run before any fix is written. */
export async function answerStep(flags: ReviewFlags): Promise<AnswerStep> {
  const stored = (flags.answers ?? []).flatMap(readAnswers);
  const judge = flags.judge === undefined ? undefined : await judgeOf(flags.judge, flags);
  return async (result, context) => {
    const answered = merged(result, stored, context);
    return judge ? merged(answered, await judge(reviewOf(answered, context)), context) : answered;
  };
}

function merged(result: RunResult, answers: readonly SkillAnswers[], context: ReviewContext): RunResult {
  const applied = applyAnswers(result, answers, context);
  applied.notices.forEach(tell);
  return applied.result;
}

function readAnswers(file: string): SkillAnswers[] {
  const bytes = tryTo(`read the answers in ${file}`, () => readFileSync(file));
  if (!isUtf8(bytes)) throw new SkillcheckError(`Cannot read the answers in ${file}: the file is not UTF-8.`);
  return parseAnswers(new TextDecoder().decode(bytes), file);
}

async function judgeOf(model: string, flags: ReviewFlags): Promise<Judge> {
  const { createJudge } = await import("@skillcheck/judge");
  return createJudge({ ...judgeOptionsOf(model, flags), onProgress: progressOn(process.stderr) });
}
