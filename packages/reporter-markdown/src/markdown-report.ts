import { allFindings, figure, plural, type Finding, type RunResult, type SkillResult } from "@skillcheck/core";
import type {} from "@skillcheck/pack-security";
import { codeSpan, plainText, table } from "./escape.js";
import { hostSection } from "./host-table.js";
import { countOf, documentOf, groupBy, placeOf, SEVERITIES, someOf, tally } from "./wording.js";

/** With more skills than this, the report opens with the commonest faults and folds away what does not fail. */
const FEW_SKILLS = 10;
const COMMONEST_RULES = 10;
const REPEATS_LISTED = 10;
const PLACES_LISTED = 3;
const LABELS = { error: "Error", warning: "Warning", suggestion: "Suggestion" } as const;

/** `summary` is HTML, so it never holds a skill's text. */
const folded = (summary: string, blocks: readonly string[]): string[] => [
  `<details>\n<summary>${summary}</summary>`,
  ...blocks,
  "</details>",
];

const worstOf = (findings: readonly Finding[]): string | undefined =>
  SEVERITIES.find((severity) => countOf(findings, severity) > 0);

/** A report for a pull request or a job's summary. */
export function markdownReport(result: RunResult): string {
  const { skills, packs } = result;
  const isLarge = skills.length > FEW_SKILLS;
  const findings = allFindings(result);
  const clean = skills.filter((skill) => skill.findings.length === 0).length;
  const checked = `Checked ${plural(skills.length, "skill")} with ${plainText(packs.join(", "))}.`;
  const rest = clean > 0 && clean < skills.length ? ` ${plural(clean, "has", "have")} no findings.` : "";

  const bySkill = SEVERITIES.flatMap((severity) => {
    const affected = skills.filter((skill) => worstOf(skill.findings) === severity);
    const blocks = affected.flatMap((skill) => skillSection(skill, result));
    if (!isLarge || affected.length === 0 || (severity === "error" && affected.length <= FEW_SKILLS)) return blocks;
    const only = severity === "error" ? "" : " at worst";
    return folded(`${plural(affected.length, "skill")} with ${severity}s${only}`, blocks);
  });
  return documentOf([
    `# skillcheck: ${tally(findings)}`,
    checked + rest,
    ...(isLarge && findings.length > 0 ? commonestRules(findings, result) : []),
    ...(result.findings.length > 0 ? ["## Across skills", ...byDimension(result.findings, result)] : []),
    ...bySkill,
    ...hostSection(skills, { brief: isLarge }),
    ...judgedSection(result),
    ...reviewSection(result),
  ]);
}

function worstFirst(findings: readonly Finding[]): Finding[] {
  return SEVERITIES.flatMap((severity) => findings.filter((finding) => finding.severity === severity));
}

const byRule = (findings: readonly Finding[]): Finding[][] => [
  ...groupBy(worstFirst(findings), ({ rule, severity }) => `${rule} ${severity}`).values(),
];

function commonestRules(findings: readonly Finding[], { rules }: RunResult): string[] {
  const groups = SEVERITIES.flatMap((severity) =>
    byRule(findings.filter((finding) => finding.severity === severity)).sort((a, b) => b.length - a.length),
  );
  const rows = groups.slice(0, COMMONEST_RULES).flatMap(([first, ...repeats]) => {
    if (!first) return [];
    const asksFor = plainText(rules[first.rule]?.summary ?? "");
    return [[codeSpan(first.rule), LABELS[first.severity], figure(repeats.length + 1), asksFor]];
  });
  const more = groups.length - rows.length;
  return [
    table(["Rule", "Severity", "Findings", "What it asks for"], rows),
    ...(more > 0 ? [`The findings of ${plural(more, "more rule")} are below.`] : []),
  ];
}

function skillSection(skill: SkillResult, result: RunResult): string[] {
  const decision =
    skill.security && skill.security.decision !== "allow" ? ` Security: **${skill.security.decision}**.` : "";
  const partly = skill.obstacle ? " It could not be checked in full." : "";
  return [
    `## ${plainText(skill.name)}`,
    `${codeSpan(skill.path)} has ${tally(skill.findings)}.${partly}${decision}`,
    ...byDimension(skill.findings, result),
  ];
}

function byDimension(findings: readonly Finding[], result: RunResult): string[] {
  const dimensions = groupBy(worstFirst(findings), ({ rule }) => result.rules[rule]?.dimension ?? "other");
  return [...dimensions].flatMap(([dimension, found]) => [
    `### ${plainText(dimension)}`,
    byRule(found)
      .flatMap(([first, ...repeats]) => (first ? listItem(first, repeats, result) : []))
      .join("\n"),
  ]);
}

function listItem(finding: Finding, repeats: readonly Finding[], { rules }: RunResult): string[] {
  const { severity, rule, message, help } = finding;
  const why = rules[rule]?.why;
  const also = repeats.slice(0, REPEATS_LISTED).map((repeat) => {
    const particular = [repeat.message, repeat.help].filter((text) => text !== message && text !== help);
    return `  - Also at ${placeOf(repeat)}${particular.length > 0 ? `: ${plainText(particular.join(" "))}` : ""}`;
  });
  const unlisted = repeats.length - also.length;
  return [
    `- **${LABELS[severity]}** at ${placeOf(finding)}: ${plainText(message)} (${codeSpan(rule)})`,
    ...(why ? [`  - Why: ${plainText(why)}`] : []),
    `  - Fix: ${plainText(help)}`,
    ...also,
    ...(unlisted > 0 ? [`  - And in ${plural(unlisted, "more place")}, which the JSON and HTML reports list.`] : []),
  ];
}

/** The faults are among the findings too, with their reasons. */
function judgedSection({ skills, rules }: RunResult): string[] {
  const judged = skills.flatMap(({ path, judgements = [] }) => judgements.map((each) => ({ ...each, path })));
  if (judged.length === 0) return [];
  const rows = [...groupBy(judged, ({ status, rule }) => `${status} ${rule}`).values()].flatMap((alike) =>
    alike
      .slice(0, 1)
      .map(({ status, rule }) => [
        status === "pass" ? "Yes" : "No",
        plainText(rules[rule]?.question ?? rule),
        alike.length > PLACES_LISTED
          ? plural(alike.length, "skill")
          : alike.map(({ path }) => codeSpan(path)).join(", "),
      ]),
  );
  const passed = judged.filter(({ status }) => status === "pass").length;
  return [
    "## Judged by a model",
    `Answers from ${plainText(someOf([...new Set(judged.map(({ judge }) => judge))], PLACES_LISTED))}.`,
    ...folded(`${figure(passed)} passed and ${figure(judged.length - passed)} failed.`, [
      table(["Answer", "Question", "Skills"], rows),
    ]),
  ];
}

/** Each question stands once, however many skills it is open for. */
function reviewSection({ skills, rules }: RunResult): string[] {
  const byQuestion = groupBy(
    skills.flatMap(({ questions }) => questions),
    ({ rule }) => rule,
  );
  if (byQuestion.size === 0) return [];
  const rows = [...byQuestion].map(([rule, open]) => [
    "REVIEW",
    plainText(rules[rule]?.question ?? rule),
    open.length > PLACES_LISTED
      ? plural(open.length, "skill")
      : someOf([...new Set(open.flatMap(({ passages }) => passages.map(placeOf)))], PLACES_LISTED),
  ]);
  const summary = `${plural(byQuestion.size, "question")} for a reader to judge. None counts as passed or failed.`;
  const causes = [...byQuestion.values()].flat().flatMap(({ unanswered }) => unanswered?.message ?? []);
  const said = [...groupBy(causes, (cause) => cause)].map(
    ([cause, { length }]) => `- ${plural(length, "question")}: ${plainText(cause)}`,
  );
  return [
    "## Open for review",
    ...(said.length > 0 ? [said.slice(0, REPEATS_LISTED).join("\n")] : []),
    ...folded(summary, [table(["Status", "Question", "Where"], rows)]),
  ];
}
