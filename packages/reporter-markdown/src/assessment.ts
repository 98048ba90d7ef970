import {
  figure,
  groupBy,
  listed,
  someOf,
  type Finding,
  type Judgement,
  type OpenQuestion,
  type RunResult,
  type SkillResult,
} from "@skillcheck/core";
import { complianceCriteria, type ComplianceCriterion } from "./criteria.js";
import { codeSpan, plainText } from "./escape.js";
import { absenceOf, factOf, fieldOf } from "./outline.js";
import { placeOf } from "./wording.js";

export type Status = "PASS" | "FAIL" | "WARN" | "SKIP" | "REVIEW";

export interface Row {
  /** A criterion's id, such as "R1.2", or the id of a rule that covers no criterion. */
  readonly id: string;
  readonly status: Status;
  /** Markdown. */
  readonly detail: string;
  /** Why it is skipped although the skill has something for it to check. */
  readonly gap?: "unchecked" | "set-aside";
}

type Outcome = Omit<Row, "id">;

const FINDINGS_IN_A_ROW = 3;
const SET_ASIDE = "which a comment or the baseline sets aside";
const KNOWN_IDS = new Set(complianceCriteria.map(({ id }) => id));
const NEEDS_MARKDOWN = /^R(4\.[45]|5\.[2-4]|6\.|7\.[34])/;
const OBSTACLES: Readonly<Record<NonNullable<SkillResult["obstacle"]>, string>> = {
  unreadable: "the file cannot be read",
  "too-large": "the file is over the size limit",
  encoding: "the file is not UTF-8",
  frontmatter: "the frontmatter cannot be read",
  "too-deep": "the Markdown is nested too deep to parse",
};

/** The R-numbers that a finding fails. */
export function criteriaOf(finding: Finding, { rules }: RunResult): string[] {
  return (finding.covers ?? rules[finding.rule]?.covers ?? []).filter((id) => KNOWN_IDS.has(id));
}

/** A row for every criterion, and then one for each fault or question whose rule has no R-number. */
export function assess(skill: SkillResult, result: RunResult): Row[] {
  const uncovered = faultsOf(skill).filter((finding) => criteriaOf(finding, result).length === 0);
  const isUncovered = ({ rule }: { readonly rule: string }): boolean =>
    !result.rules[rule]?.covers.some((id) => KNOWN_IDS.has(id)) && !uncovered.some((finding) => finding.rule === rule);
  const summaryOf = (rule: string): string => plainText(result.rules[rule]?.summary ?? rule).replace(/\.$/, "");
  return [
    ...complianceCriteria.map((criterion) => ({ id: criterion.id, ...outcomeOf(criterion, skill, result) })),
    ...[...groupBy(uncovered, ({ rule }) => rule)].map(([id, findings]) => ({
      id,
      ...outcomeOfFaults(findings, summaryOf(id), skill),
    })),
    ...(skill.judgements ?? [])
      .filter(isUncovered)
      .map((each) => ({ id: each.rule, ...judged(summaryOf(each.rule), [each]) })),
    ...skill.questions.filter(isUncovered).map((open) => ({ id: open.rule, ...review([open], result) })),
  ];
}

function outcomeOf({ id, title }: ComplianceCriterion, skill: SkillResult, result: RunResult): Outcome {
  const faults = faultsOn(id, skill, result);
  if (faults.length > 0) return outcomeOfFaults(faults, title, skill);

  const skip = (reason: string): Outcome => ({ status: "SKIP", detail: `${title}: ${reason}.` });
  const unchecked = (reason: string): Outcome => ({ ...skip(`not checked, since ${reason}`), gap: "unchecked" });
  const covering = Object.entries(result.rules).filter(([, { covers }]) => covers.includes(id));
  const applying = covering.filter(([, { appliesTo }]) => appliesTo.includes(skill.kind));
  if (covering.length === 0) return unchecked("no active pack has a rule for it");
  if (applying.length === 0) return skip(`does not apply to a ${skill.kind}`);

  const absence = absenceOf(id, skill, result, (other) => faultsOn(other, skill, result).length > 0);
  if (absence) return skip(absence);
  const field = fieldOf(id);
  if (field && skill.outline?.brokenFields.includes(field)) return unchecked(`${field} is invalid YAML`);
  if (skill.obstacle === "too-deep" && NEEDS_MARKDOWN.test(id)) return unchecked(OBSTACLES[skill.obstacle]);

  const questionIds = applying.filter(([, { kind }]) => kind === "question").map(([ruleId]) => ruleId);
  const open = skill.questions.filter(({ rule }) => questionIds.includes(rule));
  if (open.length > 0) return review(open, result);

  const skipped = applying.map(([ruleId]) => ruleId).filter((ruleId) => skill.skippedRules.includes(ruleId));
  if (skipped.length > 0) {
    if (skill.obstacle && !skill.outline) return unchecked(OBSTACLES[skill.obstacle]);
    return unchecked(`${listed(skipped.map(codeSpan))} ${skipped.length === 1 ? "is" : "are"} off or did not finish`);
  }
  if (questionIds.length > 0) {
    const judgements = skill.judgements?.filter(({ rule }) => questionIds.includes(rule)) ?? [];
    if (judgements.length === questionIds.length) return judged(title, judgements);
    return skip("its question was not asked, since the skill has no passage to judge");
  }
  const fact = skill.outline && factOf(id, skill.name, skill.outline);
  return { status: "PASS", detail: fact ? `${title}: ${plainText(fact)}.` : `${title}.` };
}

function review(open: readonly OpenQuestion[], { rules }: RunResult): Outcome {
  const asked = open.map(({ rule, passages, unanswered }) => {
    const places = someOf([...new Set(passages.map(placeOf))], 2);
    return `${plainText(rules[rule]?.question ?? rule)} (${places})${unanswered ? ` ${plainText(unanswered.message)}` : ""}`;
  });
  return { status: "REVIEW", detail: asked.join(" ") };
}

/** For answers that have no finding in the report. */
function judged(title: string, judgements: readonly Judgement[]): Outcome {
  if (judgements.some(({ status }) => status === "fail")) {
    return { status: "SKIP", detail: `${title}: a model found a fault, ${SET_ASIDE}.`, gap: "set-aside" };
  }
  const said = judgements.map(({ judge, reason }) => `Judged by ${judge}${reason ? `: ${reason}` : "."}`);
  return { status: "PASS", detail: `${title}. ${plainText(said.join(" "))}` };
}

/** The findings, including suppressed ones. Those do not fail the run, but their criteria are still not met. */
function faultsOf({ findings, suppressed = [] }: SkillResult): Finding[] {
  return [...findings, ...suppressed];
}

function faultsOn(id: string, skill: SkillResult, result: RunResult): Finding[] {
  return faultsOf(skill).filter((finding) => criteriaOf(finding, result).includes(id));
}

function outcomeOfFaults(faults: readonly Finding[], title: string, skill: SkillResult): Outcome {
  const setAside = new Set(skill.suppressed);
  const standing = faults.filter((fault) => !setAside.has(fault));
  if (standing.length > 0) return failure(standing);
  const places = someOf([...new Set(faults.map(placeOf))], FINDINGS_IN_A_ROW);
  return { status: "SKIP", detail: `${title}: a fault was found (${places}), ${SET_ASIDE}.`, gap: "set-aside" };
}

function failure(findings: readonly Finding[]): Outcome {
  const errors = findings.filter(({ severity }) => severity === "error");
  const shown = [...new Set([...errors, ...findings])].slice(0, FINDINGS_IN_A_ROW);
  const said = shown.map((finding) => `${plainText(finding.message)} (${placeOf(finding)})`);
  if (findings.length > shown.length) said.push(`And ${figure(findings.length - shown.length)} more.`);
  return { status: errors.length > 0 ? "FAIL" : "WARN", detail: said.join(" ") };
}
