import { highestFirst, listed, type RunResult, type SkillResult } from "@skillcheck/core";
import { isUpdate } from "../update/changes.js";
import { COLUMNS, type Column } from "./columns.js";

type Criterion = Pick<Column, "heading" | "weightOf">;

export interface Order {
  readonly skills: readonly SkillResult[];
  /** The order in a sentence. */
  readonly statement: string;
}

const BLOCK: Criterion = {
  heading: "Security block",
  weightOf: ({ security }) => Number(security?.decision === "block"),
};
const REVIEW: Criterion = {
  heading: "Security review",
  weightOf: ({ security }) => Number(security?.decision === "review"),
};
const FAILURE: Criterion = { ...COLUMNS.audit, heading: "Failed audit" };
const CHANGE: Criterion = { ...COLUMNS.update, heading: "Change" };

/**
 * What skills are sorted by. In a check, errors come before a security review. In an audit it is the other way round.
 */
function criteriaOf(result: RunResult, leadsWithScore: boolean): Criterion[] {
  const { errors, warnings, suggestions, score } = COLUMNS;
  if (leadsWithScore) return [score, errors, warnings];
  if (!result.skills.some(({ audit }) => audit)) return [BLOCK, errors, REVIEW, warnings, suggestions];
  return [BLOCK, ...(isUpdate(result) ? [CHANGE] : []), FAILURE, REVIEW, errors, warnings, suggestions];
}

export function worstFirst(result: RunResult, leadsWithScore: boolean): Order {
  const criteria = criteriaOf(result, leadsWithScore).filter(({ weightOf }) => result.skills.some(weightOf));
  const skills = highestFirst(result.skills, (skill) => criteria.map(({ weightOf }) => weightOf(skill)));
  const [first, ...rest] = criteria.map(({ heading }) => heading.toLowerCase());
  return { skills, statement: first ? `Worst first: by ${first}, then ${listed([...rest, "path"])}.` : "By path." };
}
