import { figure, messageOf } from "@skillcheck/core";
import type { Review, SkillAnswers, SkillReview } from "@skillcheck/review";
import pLimit from "p-limit";
import { ask, type Failure } from "./ask.js";
import { cacheKeyOf, readCached, writeCached } from "./cache.js";
import { endpointOf, type EndpointOptions } from "./endpoint.js";
import { promptOf, type Prompt, type Reply } from "./prompt.js";

export interface JudgeOptions extends EndpointOptions {
  /** Where replies are cached. Without it, nothing is cached. */
  readonly cacheFolder?: string | undefined;
  /** Ignores cached replies, and caches the new ones. */
  readonly refresh?: boolean | undefined;
  /** How many requests may be under way at once. By default 4. */
  readonly concurrency?: number | undefined;
  /** The time limit in seconds for one skill, retries included. By default 180. */
  readonly timeoutSeconds?: number | undefined;
  readonly onProgress?: (done: number, total: number) => void;
  /** Called for a problem that does not lose an answer. */
  readonly onWarning?: (message: string) => void;
}

/** Answers a review's open questions, in one request for each skill. A request that fails gives a `failure`. */
export type Judge = (review: Review) => Promise<SkillAnswers[]>;

/** In characters. A part of a skill is never judged in place of the whole. */
const LONGEST_PROMPT = 400_000;

/** Throws at once for a bad model name, a bad URL or a missing key. It sends no request yet. */
export function createJudge(options: JudgeOptions): Judge {
  const { model, cacheFolder, refresh, concurrency = 4, timeoutSeconds = 180, onProgress, onWarning } = options;
  const endpoint = endpointOf(options);

  return async ({ skills }) => {
    const limit = pLimit(concurrency);
    const replies = new Map<string, Promise<Reply | Failure>>();
    let generalFailure: Failure | undefined;
    let cacheFault: string | undefined;
    let done = 0;

    async function replyTo(skill: SkillReview, prompt: Prompt, key: string): Promise<Reply | Failure> {
      if (prompt.prompt.length > LONGEST_PROMPT) {
        return { failure: `the passages are over the limit of ${figure(LONGEST_PROMPT)} characters` };
      }
      const cached = cacheFolder === undefined || refresh ? undefined : await readCached(cacheFolder, key);
      const reply = cached ?? generalFailure ?? (await ask(endpoint, prompt, timeoutSeconds));
      if ("failure" in reply) {
        if (reply.isGeneral) generalFailure = reply;
      } else if (cacheFolder !== undefined && !cached && isWhole(reply, skill)) {
        await writeCached(cacheFolder, key, reply).catch((error: unknown) => (cacheFault = messageOf(error)));
      }
      return reply;
    }

    const open = skills
      .map((skill) => ({ ...skill, questions: skill.questions.filter(({ answer }) => answer === null) }))
      .filter(({ questions }) => questions.length > 0);
    const answers = await Promise.all(
      open.map(async (skill) => {
        const prompt = promptOf(skill);
        const key = cacheKeyOf([model, endpoint.url, prompt]);
        // Copies of a skill share one request.
        const reply = replies.get(key) ?? limit(() => replyTo(skill, prompt, key));
        replies.set(key, reply);
        const answered = answersOf(skill, await reply, model);
        onProgress?.(++done, open.length);
        return answered;
      }),
    );
    if (cacheFault !== undefined) onWarning?.(`Cannot keep the judge's replies: ${cacheFault}.`);
    return answers;
  };
}

function isWhole({ answers }: Reply, { questions }: SkillReview): boolean {
  return questions.every(({ rule }) => answers.some((answer) => answer.rule === rule));
}

function answersOf(skill: SkillReview, reply: Reply | Failure, judge: string): SkillAnswers {
  const about = { path: skill.path, name: skill.name, digest: skill.digest };
  if ("failure" in reply) return { ...about, answers: [], failure: reply.failure };
  const answers = reply.answers.filter(({ answer }) => answer !== "unsure").map((answer) => ({ ...answer, judge }));
  if (!isWhole(reply, skill)) return { ...about, answers, failure: "the model left questions out of its reply" };
  return { ...about, answers, ...(answers.length < reply.answers.length && { failure: "the model was unsure" }) };
}
