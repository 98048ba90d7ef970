import {
  allFindings,
  errorsFirst,
  figure,
  groupBy,
  ignoredNote,
  leftOutNote,
  lockHidesFindings,
  plural,
  setAsideNote,
  SEVERITIES,
  tallyOf,
  worstSeverityOf,
  type Finding,
  type RunResult,
  type SkillResult,
} from "@skillcheck/core";
import { codeSpan, plainText, table } from "./escape.js";
import { hostSection } from "./host-table.js";
import { judgedSection, reviewSection } from "./review-sections.js";
import { documentOf, folded, placeOf } from "./wording.js";

/** With more skills than this, the report opens with the commonest faults and folds away what does not fail. */
const FEW_SKILLS = 10;
const COMMONEST_RULES = 10;
const REPEATS_LISTED = 10;
const LABELS = { error: "Error", warning: "Warning", suggestion: "Suggestion" } as const;

export interface MarkdownReportOptions {
  /** Why no skill was checked, which is then said in place of the count. */
  readonly emptyNote?: string | undefined;
}

/** A report for a pull request or a job's summary. */
export function markdownReport(result: RunResult, { emptyNote }: MarkdownReportOptions = {}): string {
  const { skills, packs, plugins = [] } = result;
  const isLarge = skills.length > FEW_SKILLS;
  const findings = allFindings(result);
  const clean = skills.filter((skill) => skill.findings.length === 0).length;
  const hidden = [setAsideNote, leftOutNote].flatMap((noteOf) => noteOf(result.summary) || []);

  const inView = hidden.length > 0 || lockHidesFindings(result) ? " in view" : "";
  const hasFailed =
    result.unreadPlaces !== undefined ||
    [...skills.map(({ audit }) => audit), ...plugins].some((each) => each?.status === "fail");
  const outcome = `${hasFailed ? "audit failed, with " : ""}${findings.length > 0 ? tallyOf(findings) : `no findings${inView}`}`;
  const beside = plugins.length > 0 ? ` and ${plural(plugins.length, "plugin")} without skills,` : "";
  const checked = `Checked ${plural(skills.length, "skill")}${beside} with ${plainText(packs.join(", "))}.`;
  const rest = clean > 0 && clean < skills.length ? ` ${plural(clean, "has", "have")} no findings${inView}.` : "";

  const bySkill = SEVERITIES.flatMap((severity) => {
    const affected = skills.filter((skill) => worstSeverityOf(skill.findings) === severity);
    const blocks = affected.flatMap((skill) => skillSection(skill, result));
    if (!isLarge || affected.length === 0 || (severity === "error" && affected.length <= FEW_SKILLS)) return blocks;
    const only = severity === "error" ? "" : " at worst";
    return folded(`${plural(affected.length, "skill")} with ${severity}s${only}`, blocks);
  });
  return documentOf([
    emptyNote !== undefined && findings.length === 0 ? "# skillcheck" : `# skillcheck: ${outcome}`,
    emptyNote === undefined ? checked + rest : plainText(emptyNote),
    ...[...hidden, ignoredNote(result.summary)].filter(Boolean),
    ...(isLarge && findings.length > 0 ? commonestRules(findings, result) : []),
    ...(result.findings.length > 0
      ? [
          result.pluginFolders || result.plugins ? "## Plugins, and across skills" : "## Across skills",
          ...byDimension(result.findings, result),
        ]
      : []),
    ...bySkill,
    ...hostSection(skills, { brief: isLarge }),
    ...judgedSection(result),
    ...reviewSection(result),
  ]);
}

const byRule = (findings: readonly Finding[]): Finding[][] => [
  ...groupBy(errorsFirst(findings), ({ rule, severity }) => `${rule} ${severity}`).values(),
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
    `${codeSpan(skill.path)} has ${tallyOf(skill.findings)}.${partly}${decision}`,
    ...byDimension(skill.findings, result),
  ];
}

function byDimension(findings: readonly Finding[], result: RunResult): string[] {
  const dimensions = groupBy(errorsFirst(findings), ({ rule }) => result.rules[rule]?.dimension ?? "other");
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
  const newFirst = repeats.toSorted((a, b) => Number(b.isNew ?? false) - Number(a.isNew ?? false));
  const also = newFirst.slice(0, REPEATS_LISTED).map((repeat) => {
    const particular = [repeat.message, repeat.help].filter((text) => text !== message && text !== help);
    return `  - Also at ${placeOf(repeat)}${repeat.isNew ? " (new)" : ""}${particular.length > 0 ? `: ${plainText(particular.join(" "))}` : ""}`;
  });
  const unlisted = repeats.length - also.length;
  return [
    `- **${LABELS[severity]}**${finding.isNew ? " (new)" : ""} at ${placeOf(finding)}: ${plainText(message)} (${codeSpan(rule)})`,
    ...(why ? [`  - Why: ${plainText(why)}`] : []),
    `  - Fix: ${plainText(help)}`,
    ...also,
    ...(unlisted > 0 ? [`  - And in ${plural(unlisted, "more place")}, which the JSON and HTML reports list.`] : []),
  ];
}
