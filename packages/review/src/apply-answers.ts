import {
  listed,
  plural,
  Skill,
  summarize,
  type OpenQuestion,
  type RunResult,
  type SkillResult,
} from "@skillcheck/core";
import type { SkillAnswers } from "./answers.js";
import { digestOf, sourcesOf, subjectOf, type ReviewContext, type Subject } from "./subject.js";
import { weigh, type Accepted } from "./weigh.js";

export interface AppliedAnswers {
  readonly result: RunResult;
  /** Messages that say which answers were not accepted, and why. */
  readonly notices: readonly string[];
}

type Unanswered = NonNullable<OpenQuestion["unanswered"]>;

const NAMES_LISTED = 3;
const STALE: Unanswered = { cause: "stale", message: "The answer is stale: the skill has changed since." };

/**
 * Turns answers into passes and findings. It only adds: every finding stays, and no decision is lowered.
 * Answers find their skill by its content, so they hold from any working directory, and for a copy.
 */
export function applyAnswers(
  result: RunResult,
  given: readonly SkillAnswers[],
  context: ReviewContext,
): AppliedAnswers {
  const entries = given.filter(({ answers, failure }) => answers.length > 0 || failure !== undefined);
  if (entries.length === 0) return { result, notices: [] };
  const sources = sourcesOf(context);
  const checked = result.skills.map((skill) => {
    const source = sources.get(skill.path);
    return { skill, source, digest: source && digestOf(new Skill(source, context.parser)) };
  });
  const holdersOf = (entry: SkillAnswers): SkillResult[] =>
    checked.filter(({ digest }) => digest === entry.digest).map(({ skill }) => skill);
  // An entry can be valid for an unchanged copy of a skill, yet stale for the skill itself.
  const outdated = entries.filter((entry) => !holdersOf(entry).some((skill) => isAbout(entry, skill)));

  const notices: string[] = [];
  const skills = checked.map(({ skill, source, digest }) => {
    const fresh = entries.filter((entry) => entry.digest === digest);
    const answered = source && fresh.length > 0 ? takeIn(skill, fresh, subjectOf(source, context), notices) : skill;
    const stale = outdated.filter((entry) => isAbout(entry, skill));
    return markStale(answered, stale, notices);
  });

  const strays = outdated.filter(
    (entry) => holdersOf(entry).length === 0 && !result.skills.some((skill) => isAbout(entry, skill)),
  );
  if (strays.length > 0) {
    const paths = someOf(strays.map(({ path }) => path));
    notices.push(`Ignored the answers about ${plural(strays.length, "skill")} that this run does not have: ${paths}.`);
  }
  const summary = { ...result.summary, ...summarize({ ...result, skills }) };
  return { result: { ...result, skills, summary }, notices: [...notices, ...failureNotices(entries)] };
}

function takeIn(
  skill: SkillResult,
  entries: readonly SkillAnswers[],
  subject: Subject,
  notices: string[],
): SkillResult {
  const accepted = new Map<string, Accepted>();
  const rejected = new Map<string, Unanswered>();
  const unasked = new Set<string>();
  for (const answer of entries.flatMap(({ answers }) => answers)) {
    const { rule } = answer;
    if (!skill.questions.some((open) => open.rule === rule)) {
      unasked.add(subject.mask(rule));
      continue;
    }
    const outcome = weigh(answer, subject);
    if (typeof outcome === "string") {
      rejected.set(rule, { cause: "rejected", message: `The answer was rejected: ${outcome}.` });
      notices.push(`Rejected the answer to ${rule} for ${skill.path}: ${outcome}.`);
    } else if (accepted.get(rule)?.judgement.status !== "fail") {
      // If a question has two answers, a failure with evidence wins over a pass.
      accepted.set(rule, outcome);
    }
  }
  if (unasked.size > 0) {
    const what = `${plural(unasked.size, "answer")} for ${skill.path}`;
    notices.push(`Ignored ${what}, since this run does not ask ${someOf([...unasked])}.`);
  }

  const failure = entries.find((entry) => entry.failure !== undefined)?.failure;
  const failed = failure && ({ cause: "failed", message: `The judge did not answer: ${failure}.` } as const);
  const questions = skill.questions
    .filter(({ rule }) => !accepted.has(rule))
    .map((open) => {
      const unanswered = rejected.get(open.rule) ?? failed;
      return unanswered ? { ...open, unanswered } : open;
    });
  const taken = [...accepted.values()];
  const judgements = [...(skill.judgements ?? []), ...taken.map(({ judgement }) => judgement)];
  const faults = taken.flatMap(({ judgement: { rule, judge, reason }, places }) =>
    // The label goes in the message, so that every format shows it.
    places.map((at) => ({ rule, at, judge, message: `Judged by a model: ${reason}` })),
  );
  return subject.withFaults({ ...skill, questions, ...(judgements.length > 0 && { judgements }) }, faults);
}

function markStale(skill: SkillResult, entries: readonly SkillAnswers[], notices: string[]): SkillResult {
  const rules = new Set(entries.flatMap(({ answers }) => answers.map(({ rule }) => rule)));
  for (const { rule } of skill.judgements ?? []) rules.delete(rule);
  if (rules.size === 0) return skill;
  notices.push(`Ignored ${plural(rules.size, "stale answer")}: ${skill.path} has changed since.`);
  const questions = skill.questions.map((open) => (rules.has(open.rule) ? { unanswered: STALE, ...open } : open));
  return { ...skill, questions };
}

/** Whether an entry is about an earlier state of a skill. Its path may be relative to another folder. */
function isAbout(entry: SkillAnswers, skill: SkillResult): boolean {
  if (entry.path === skill.path && skill.path !== ".") return true;
  const tailOf = (path: string): string => `/${path}/`.replace(/^(?:\/\.\.?(?=\/))+/, "");
  const [then, now] = [tailOf(entry.path), tailOf(skill.path)];
  return entry.name === skill.name && (then.endsWith(now) || now.endsWith(then));
}

/** One notice for each cause of failure, however many skills it affected. */
function failureNotices(entries: readonly SkillAnswers[]): string[] {
  const causes = new Set(entries.flatMap(({ failure }) => failure ?? []));
  return [...causes].map((cause) => {
    const paths = entries.filter(({ failure }) => failure === cause).map(({ path }) => path);
    return `The judge left questions open for ${someOf(paths)}: ${cause}.`;
  });
}

function someOf(names: readonly string[]): string {
  const more = names.length - NAMES_LISTED;
  return listed(more > 1 ? [...names.slice(0, NAMES_LISTED), `${more} more`] : names);
}
