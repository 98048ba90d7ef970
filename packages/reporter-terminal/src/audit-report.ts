import { CAPABILITY_KINDS, CAPABILITY_LABELS, decisionOf, type Capability } from "@skillcheck/audit";
import { figure, listed, plural, visibleLine, type RunResult, type SkillResult } from "@skillcheck/core";
import type { SecurityDecision, SecurityResult } from "@skillcheck/pack-security";
import { findingBlocks } from "./findings.js";
import { styleOf, type Style, type TerminalOptions } from "./style.js";

export interface AuditReportOptions extends TerminalOptions {
  /** Where the HTML report was written. */
  readonly reportPath?: string;
}

const LISTED = 8;
const LONGEST_VALUE = 100;
const LABEL_WIDTH = 10;
const PLACE_COLUMN = 36;
const TONES = { pass: "green", allow: "green", review: "warning", fail: "error", block: "error" } as const;

/** Each skill's findings, capabilities and verdict. The verdict comes last, where a terminal leaves it in view. */
export function auditReport(result: RunResult, options: AuditReportOptions = {}): string {
  const style = styleOf(options);
  const { skills, findings } = result;
  const shown = skills.length === 1 || options.unfold ? skills : skills.filter(wantsAttention);
  const blocks = [
    ...findingBlocks(findings, options),
    ...shown.flatMap((skill) => [
      ...findingBlocks(skill.findings, options),
      ...capabilityBlocks(skill, skills.length === 1, options),
      verdictBlock(skill, findings.length === 0, options),
    ]),
    ...(skills.length > 1 ? [totals(skills, style)] : []),
    ...(options.reportPath === undefined ? [] : [`Report: ${visibleLine(options.reportPath)}`]),
  ];
  return `${blocks.join("\n\n")}\n`;
}

function wantsAttention({ findings, audit, security }: SkillResult): boolean {
  return findings.length > 0 || audit?.status !== "pass" || security?.decision !== "allow";
}

/** A line for each of the first few items. */
function folded<Item>(items: readonly Item[], lineOf: (item: Item) => string, { unfold }: TerminalOptions): string[] {
  if (unfold || items.length <= LISTED + 1) return items.map(lineOf);
  return [...items.slice(0, LISTED).map(lineOf), `and ${figure(items.length - LISTED)} more, which --unfold shows`];
}

function capabilityBlocks(
  { audit, capabilities = [] }: SkillResult,
  isAlone: boolean,
  options: TerminalOptions,
): string[] {
  const update = audit?.update;
  if (!update) return isAlone || options.unfold ? [capabilityBlock("Capabilities", capabilities, options)] : [];
  const { against, added, removed } = update;
  const title = against === undefined ? "Added by this new skill" : `Added since ${visibleLine(against)}`;
  return [
    capabilityBlock(title, added, { ...options, unfold: true }),
    ...(removed.length > 0 ? [capabilityBlock("Removed", removed, options)] : []),
  ];
}

function capabilityBlock(title: string, capabilities: readonly Capability[], options: TerminalOptions): string {
  const style = styleOf(options);
  if (capabilities.length === 0) return `${style.bold(`${title}:`)} none found`;
  function lineOf({ value, location: { file, line } }: Capability): string {
    const text = visibleLine(value);
    const shown = text.length > LONGEST_VALUE && !options.unfold ? `${text.slice(0, LONGEST_VALUE)}…` : text;
    return `${shown.padEnd(PLACE_COLUMN)}  ${style.dim(`${visibleLine(file)}:${line}`)}`;
  }
  const groups = CAPABILITY_KINDS.flatMap((kind) => {
    const lines = folded(
      capabilities.filter((capability) => capability.kind === kind),
      lineOf,
      options,
    );
    return lines.length === 0 ? [] : [`  ${CAPABILITY_LABELS[kind]}`, ...lines.map((line) => `    ${line}`)];
  });
  return [style.bold(title), ...groups].join("\n");
}

function verdictBlock(
  { path, audit, security, findings }: SkillResult,
  isAllThereIs: boolean,
  options: TerminalOptions,
): string {
  const style = styleOf(options);
  const row = (label: string, lines: readonly string[]): string[] =>
    lines.map((line, index) => `  ${(index === 0 ? `${label}:` : "").padEnd(LABEL_WIDTH)}${line}`);
  const judged = (word: keyof typeof TONES, reasons: readonly string[]): string[] => [
    style[TONES[word]](word),
    ...reasons.map(visibleLine),
  ];
  const ofSecurity = findings.filter(({ rule }) => rule.startsWith("security/")).length;
  const counts = [
    `${figure(audit?.severe ?? 0)} severe`,
    plural(audit?.warnings ?? 0, "warning"),
    plural(ofSecurity, "security finding"),
  ].join(", ");
  return [
    style.bold(`Audit of ${visibleLine(path)}`),
    ...(audit ? row("Status", judged(audit.status, audit.reasons)) : []),
    ...row("Findings", [findings.length === 0 && isAllThereIs ? `no findings (${counts})` : counts]),
    ...(security ? row("Decision", judged(security.decision, security.reasons)) : []),
    ...(security ? row("Coverage", coverageLines(security, options)) : []),
  ].join("\n");
}

function coverageLines(
  { complete, coverage: { files, bytes, skipped } }: SecurityResult,
  options: TerminalOptions,
): string[] {
  const style = styleOf(options);
  const scanned = `${plural(files, "file")} (${plural(bytes, "byte")}) scanned, ${figure(skipped.length)} skipped`;
  const gravestFirst = skipped.toSorted((a, b) => Number(b.incomplete) - Number(a.incomplete));
  return [
    `${complete ? "complete" : style.warning("incomplete")}: ${scanned}`,
    ...folded(
      gravestFirst,
      ({ path, isFolder, detail, incomplete }) =>
        (incomplete ? String : style.dim)(visibleLine(`${path}${isFolder ? "/" : ""}: ${detail}`)),
      options,
    ),
  ];
}

function totals(skills: readonly SkillResult[], style: Style): string {
  const failed = skills.filter(({ audit }) => audit?.status !== "pass").length;
  const status = failed > 0 ? "fail" : "pass";
  const decision = decisionOf(skills);
  const decided = (wanted: SecurityDecision): string =>
    `${figure(skills.filter((skill) => decisionOf([skill]) === wanted).length)} ${wanted}`;
  const sum = (key: "severe" | "warnings"): number =>
    skills.reduce((total, { audit }) => total + (audit?.[key] ?? 0), 0);
  const incomplete = skills.filter(({ security }) => !security?.complete).length;
  return [
    style.bold(`Audit of ${plural(skills.length, "skill")}`),
    `  Status:   ${style[TONES[status]](status)} (${figure(skills.length - failed)} pass, ${figure(failed)} fail)`,
    `  Findings: ${figure(sum("severe"))} severe, ${plural(sum("warnings"), "warning")}`,
    `  Decision: ${style[TONES[decision]](decision)} (${listed((["allow", "review", "block"] as const).map(decided))})`,
    `  Coverage: ${incomplete > 0 ? `incomplete for ${plural(incomplete, "skill")}` : "complete"}`,
  ].join("\n");
}
