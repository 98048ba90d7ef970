import type { Review, SkillAnswers, SkillReview } from "@skillcheck/review";
import { clientOf, type JudgeOptions } from "./client.js";
import type { Failure } from "./request.js";
import { isWhole, reviewRequestOf, type Reply } from "./review-request.js";

/** Answers a review's open questions, in one request for each skill. A request that fails gives a `failure`. */
export type Judge = (review: Review) => Promise<SkillAnswers[]>;

/** Throws at once for a bad model name, a bad URL or a missing key. It sends no request yet. */
export function createJudge(options: JudgeOptions): Judge {
  const client = clientOf(options);
  return async ({ skills }) => {
    const open = skills
      .map((skill) => ({ ...skill, questions: skill.questions.filter(({ answer }) => answer === null) }))
      .filter(({ questions }) => questions.length > 0);
    return (await client(open, reviewRequestOf)).map(({ item, reply }) => answersOf(item, reply, options.model));
  };
}

function answersOf(skill: SkillReview, reply: Reply | Failure, judge: string): SkillAnswers {
  const about = { path: skill.path, name: skill.name, digest: skill.digest };
  if ("failure" in reply) return { ...about, answers: [], failure: reply.failure };
  const answers = reply.answers.filter(({ answer }) => answer !== "unsure").map((answer) => ({ ...answer, judge }));
  if (!isWhole(reply, skill)) return { ...about, answers, failure: "the model left questions out of its reply" };
  return { ...about, answers, ...(answers.length < reply.answers.length && { failure: "the model was unsure" }) };
}
