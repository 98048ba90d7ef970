import { messageOf, SkillcheckError } from "@skillcheck/core";
import * as v from "valibot";
import { REVIEW_FORMAT, REVIEW_VERSION } from "./format.js";

export interface Answer {
  readonly rule: string;
  /** "yes" or "no". Anything else leaves the question open. */
  readonly answer: string;
  readonly reason: string;
  readonly quotes: readonly string[];
  readonly judge: string;
}

/** What was said about one skill, as it was when it had this digest. */
export interface SkillAnswers {
  readonly path: string;
  readonly name: string;
  readonly digest: string;
  readonly answers: readonly Answer[];
  /** Why the judge gave no answer to some questions, or to all. */
  readonly failure?: string;
}

const UNNAMED_JUDGE = "a model";

const text = v.nullish(v.string(), "");
const question = v.object({
  rule: v.string(),
  answer: v.nullish(v.union([v.string(), v.boolean()]), ""),
  reason: text,
  quotes: v.nullish(v.union([v.array(v.string()), v.string()]), []),
  judge: text,
});
const file = v.object({
  format: v.literal(REVIEW_FORMAT),
  version: v.literal(REVIEW_VERSION),
  judge: text,
  skills: v.array(v.object({ path: v.string(), name: v.string(), digest: v.string(), questions: v.array(question) })),
});

/** The answers in a review file. `name` is what errors call it. */
export function parseAnswers(content: string, name: string): SkillAnswers[] {
  const refusal = (cause: string): SkillcheckError =>
    new SkillcheckError(`Cannot read the answers in ${name}: ${cause}.`);
  if (content.trim() === "") throw refusal("the file is empty");
  if (content.includes("\0")) throw refusal("the file is not UTF-8, and may be UTF-16");
  if (/^<{7} /m.test(content)) throw refusal("the file holds a merge conflict");
  let data: unknown;
  try {
    data = JSON.parse(content.trimStart());
  } catch (error) {
    throw refusal(`the file is not valid JSON (${syntaxFault(error, content.trimStart())})`);
  }
  const parsed = v.safeParse(file, data, { abortEarly: true });
  if (!parsed.success) throw refusal(shapeFault(parsed.issues[0]));

  const { skills, judge } = parsed.output;
  return skills.map(({ questions, ...skill }) => ({
    ...skill,
    answers: questions
      .map((each) => ({
        ...each,
        answer: typeof each.answer === "string" ? each.answer : each.answer ? "yes" : "no",
        quotes: [each.quotes].flat(),
        judge: each.judge.trim() || judge.trim() || UNNAMED_JUDGE,
      }))
      .filter(({ answer }) => answer.trim() !== ""),
  }));
}

/** Node 20 gives only an offset, which no editor shows. */
function syntaxFault(error: unknown, content: string): string {
  return messageOf(error).replace(
    / in JSON at position (\d+).*/,
    (_, offset: string) => ` on line ${content.slice(0, Number(offset)).split("\n").length}`,
  );
}

function shapeFault(issue: v.BaseIssue<unknown>): string {
  const path = v.getDotPath(issue);
  if (path === null || path === "format") return "it is not a file that --format review wrote";
  if (path === "version" && Number(issue.input) > REVIEW_VERSION) {
    return `its version, ${issue.received}, needs a later skillcheck`;
  }
  return `${path} is ${issue.input === undefined ? "missing" : `${issue.received}, where ${issue.expected} is expected`}`;
}
