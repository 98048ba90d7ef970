import {
  figure,
  lengthOf,
  listed,
  plural,
  quote,
  type Finding,
  type Judgement,
  type OpenQuestion,
  type RunResult,
  type SkillResult,
} from "@skillcheck/core";
import { complianceCriteria, type ComplianceCriterion } from "./criteria.js";
import { codeSpan, plainText } from "./escape.js";
import { groupBy, placeOf, someOf } from "./wording.js";

export type Status = "PASS" | "FAIL" | "WARN" | "SKIP" | "REVIEW";

export interface Row {
  /** An R-number, or the id of a rule that has none. */
  readonly id: string;
  readonly status: Status;
  /** Markdown. */
  readonly detail: string;
  /** It is skipped for want of a check, and not because the skill has nothing for it to check. */
  readonly isUnchecked?: boolean;
}

type Outcome = Omit<Row, "id">;
type Outline = NonNullable<SkillResult["outline"]>;

const FINDINGS_IN_A_ROW = 3;
const KNOWN_IDS = new Set(complianceCriteria.map(({ id }) => id));
const OPTIONAL_FIELDS: Readonly<Record<string, string>> = {
  "R3.1": "license",
  "R3.2": "compatibility",
  "R3.3": "metadata",
  "R3.4": "allowed-tools",
};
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
  const uncovered = skill.findings.filter((finding) => criteriaOf(finding, result).length === 0);
  const isUncovered = ({ rule }: { readonly rule: string }): boolean =>
    !result.rules[rule]?.covers.some((id) => KNOWN_IDS.has(id)) && !uncovered.some((finding) => finding.rule === rule);
  const summaryOf = (rule: string): string => plainText(result.rules[rule]?.summary ?? rule).replace(/\.$/, "");
  return [
    ...complianceCriteria.map((criterion) => ({ id: criterion.id, ...outcomeOf(criterion, skill, result) })),
    ...[...groupBy(uncovered, ({ rule }) => rule)].map(([id, findings]) => ({ id, ...failure(findings) })),
    ...(skill.judgements ?? [])
      .filter(isUncovered)
      .map((each) => ({ id: each.rule, ...judged(summaryOf(each.rule), [each]) })),
    ...skill.questions.filter(isUncovered).map((open) => ({ id: open.rule, ...review([open], result) })),
  ];
}

function outcomeOf({ id, title }: ComplianceCriterion, skill: SkillResult, result: RunResult): Outcome {
  const findings = findingsOn(id, skill, result);
  if (findings.length > 0) return failure(findings);

  const skip = (reason: string): Outcome => ({ status: "SKIP", detail: `${title}: ${reason}.` });
  const unchecked = (reason: string): Outcome => ({ ...skip(`not checked, since ${reason}`), isUnchecked: true });
  const covering = Object.entries(result.rules).filter(([, { covers }]) => covers.includes(id));
  const applying = covering.filter(([, { appliesTo }]) => appliesTo.includes(skill.kind));
  if (covering.length === 0) return unchecked("no active pack has a rule for it");
  if (applying.length === 0) return skip(`does not apply to a ${skill.kind}`);

  const absence = absenceOf(id, skill, result);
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
    return { status: "SKIP", detail: `${title}: a model found a fault, which a comment or the baseline sets aside.` };
  }
  const said = judgements.map(({ judge, reason }) => `Judged by ${judge}${reason ? `: ${reason}` : "."}`);
  return { status: "PASS", detail: `${title}. ${plainText(said.join(" "))}` };
}

function findingsOn(id: string, skill: SkillResult, result: RunResult): Finding[] {
  return skill.findings.filter((finding) => criteriaOf(finding, result).includes(id));
}

function failure(findings: readonly Finding[]): Outcome {
  const errors = findings.filter(({ severity }) => severity === "error");
  const shown = [...new Set([...errors, ...findings])].slice(0, FINDINGS_IN_A_ROW);
  const said = shown.map((finding) => `${plainText(finding.message)} (${placeOf(finding)})`);
  if (findings.length > shown.length) said.push(`And ${figure(findings.length - shown.length)} more.`);
  return { status: errors.length > 0 ? "FAIL" : "WARN", detail: said.join(" ") };
}

/** The frontmatter field that a criterion is about. */
function fieldOf(id: string): string | undefined {
  if (/^R(1\.|4\.2|8\.)/.test(id)) return "name";
  return /^R[29]\./.test(id) ? "description" : OPTIONAL_FIELDS[id];
}

/** Why the skill has nothing for a criterion to hold of. Rules are silent then, and that is no pass. */
function absenceOf(id: string, skill: SkillResult, result: RunResult): string | undefined {
  const { outline } = skill;
  if (!outline) return undefined;
  const field = fieldOf(id);
  if (field && !outline.fields.includes(field)) return `there is no ${field} field`;
  const isGivenBy = field === "name" ? "R1.1" : field === "description" ? "R2.1" : undefined;
  if (isGivenBy && findingsOn(isGivenBy, skill, result).length > 0) return `there is no usable ${field}`;
  if (id === "R3.5" && outline.fields.every((key) => key === "name" || key === "description")) {
    return "there are no optional fields";
  }
  if ((id === "R1.6" || id === "R4.2") && outline.folderName === undefined) return "the skill has no folder";
  return id.startsWith("R7.") && lacksScripts(skill, result) ? "the skill has no scripts to run" : undefined;
}

/** The question on R7.1 is asked of every skill that has a script to run. */
function lacksScripts({ questions, judgements = [], skippedRules }: SkillResult, { rules }: RunResult): boolean {
  const ran = Object.entries(rules)
    .filter(([id, { kind, covers }]) => kind === "question" && covers.includes("R7.1") && !skippedRules.includes(id))
    .map(([id]) => id);
  return ran.length > 0 && ![...questions, ...judgements].some(({ rule }) => ran.includes(rule));
}

function factOf(id: string, name: string, outline: Outline): string | undefined {
  switch (id) {
    case "R1.1":
    case "R1.6":
    case "R4.2":
      return quote(name);
    case "R1.2":
      return `it has ${lengthOf(name)}`;
    case "R2.2":
      return `it has ${figure(outline.descriptionLength)}`;
    case "R3.5":
      return someOf(outline.fields, 8);
    case "R5.1":
      return `it has ${plural(outline.bodyLines, "line")}`;
    default:
      return undefined;
  }
}
