import {
  countChanges,
  decisionOf,
  DECISIONS,
  figure,
  gapsFirst,
  groupBy,
  listed,
  parentOf,
  plural,
  visibleLine,
  type AuditedPlugin,
  type RunResult,
  type SecurityDecision,
  type SecurityResult,
  type SkillResult,
} from "@skillcheck/core";
import { changedFileBlocks } from "./changed-files.js";
import { capabilityBlock, capabilityBlocks, updateBlocks } from "./capabilities.js";
import { findingBlocks } from "./findings.js";
import { folded } from "./folded.js";
import { labelledLines } from "./labelled-lines.js";
import { lockBlock } from "./lock-block.js";
import { styleOf, type TerminalOptions } from "./style.js";

export interface AuditReportOptions extends TerminalOptions {
  /** Where the HTML report was written. */
  readonly reportPath?: string;
}

const LABEL_WIDTH = 10;
const FAILS_ON = { trust: ", on trust", specification: ", only on the specification" } as const;
const TONES = { pass: "green", allow: "green", review: "warning", fail: "error", block: "error" } as const;

/** Each skill's findings, capabilities and verdict. The verdict comes last, where a terminal leaves it in view. */
export function auditReport(result: RunResult, options: AuditReportOptions = {}): string {
  const { skills, findings, plugins = [], removedSkills = [], lock, unreadPlaces = 0 } = result;
  const hasTotals = skills.length > 1 && !lock;
  const isAlone = skills.length === 1 && skills[0]?.audit?.lock?.state !== "unchanged";
  const shown = isAlone || options.unfold ? skills : skills.filter(wantsAttention);
  const shownPlugins = plugins.filter((plugin) => plugin.lock?.state !== "unchanged" || plugin.status === "fail");
  const blocks = [
    ...findingBlocks(findings, options),
    ...groupedByChange(shown, options).flatMap(([skill, ...alike]) => [
      ...findingBlocks(skill.findings, options),
      ...changedFileBlocks(skill.audit?.update, options),
      ...capabilityBlocks(skill, skills.length === 1, options),
      verdictBlock(skill, findings.length === 0, options),
      ...(alike.length > 0
        ? [`The same change beside them holds for ${plural(alike.length, "more skill")}, which --unfold shows.`]
        : []),
    ]),
    ...(removedSkills.length > 0 && !lock ? [removedBlock(removedSkills, options)] : []),
    ...(hasTotals ? [totals(result, options)] : []),
    ...(shownPlugins.length > 0 ? [pluginBlock(shownPlugins, skills.length + plugins.length === 1, options)] : []),
    ...lockBlock(result, options),
    ...(unreadPlaces > 0 && !hasTotals ? [unreadBlock(unreadPlaces, options)] : []),
    ...(options.reportPath === undefined ? [] : [`Report: ${visibleLine(options.reportPath)}`]),
  ];
  return `${blocks.join("\n\n")}\n`;
}

function wantsAttention({ findings, audit, security }: SkillResult): boolean {
  if (audit?.lock?.state === "unchanged") return findings.length > 0 || audit.status !== "pass";
  const { files, filesBeside } = audit?.update ?? {};
  const hasChanged = countChanges(files) + countChanges(filesBeside) > 0;
  return hasChanged || findings.length > 0 || audit?.status !== "pass" || security?.decision !== "allow";
}

/** A change to a plugin's hook is a change to each of its skills, and is shown once. */
function groupedByChange(
  skills: readonly SkillResult[],
  { unfold }: TerminalOptions,
): [SkillResult, ...SkillResult[]][] {
  return [...groupBy(skills, (skill) => (unfold ? undefined : changeBesideOf(skill)) ?? skill).values()];
}

/** Undefined unless a lock's skill has changed only in what is beside it. */
function changeBesideOf({ path, findings, audit, security }: SkillResult): string | undefined {
  const { files, filesBeside, added, removed } = audit?.update ?? {};
  if (audit?.lock?.state !== "changed" || findings.length > 0 || countChanges(files) > 0) return undefined;
  return JSON.stringify([parentOf(path), filesBeside, added, removed?.map(({ value }) => value), security?.reasons]);
}

function verdictBlock(
  { path, audit, security, findings }: SkillResult,
  isAllThereIs: boolean,
  options: TerminalOptions,
): string {
  const style = styleOf(options);
  const row = (label: string, lines: readonly string[]): string[] => labelledLines(label, lines, LABEL_WIDTH);
  const judged = (word: keyof typeof TONES, reasons: readonly string[], remark = ""): string[] => [
    style[TONES[word]](word) + remark,
    ...reasons.map(visibleLine),
  ];
  const ofSecurity = findings.filter(({ rule }) => rule.startsWith("security/")).length;
  const counts = [
    `${figure(audit?.severe ?? 0)} severe`,
    plural(audit?.warnings ?? 0, "warning"),
    plural(ofSecurity, "security finding"),
    ...(audit?.update ? [`${figure(audit.update.newFindings ?? 0)} new`] : []),
    ...(audit?.lock?.accepted ? [`${figure(audit.lock.accepted)} accepted by the lock`] : []),
  ].join(", ");
  return [
    style.bold(`Audit of ${visibleLine(path)}`),
    ...(audit ? row("Status", judged(audit.status, audit.reasons, audit.failsOn && FAILS_ON[audit.failsOn])) : []),
    ...row("Findings", [
      findings.length === 0 && isAllThereIs && !audit?.lock?.accepted ? `no findings (${counts})` : counts,
    ]),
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

  return [
    `${complete ? "complete" : style.warning("incomplete")}: ${scanned}`,
    ...folded(
      gapsFirst(skipped),
      ({ path, isFolder, detail, incomplete }) =>
        (incomplete ? String : style.dim)(visibleLine(`${path}${isFolder ? "/" : ""}: ${detail}`)),
      options,
    ),
  ];
}

function removedBlock(removed: readonly Pick<SkillResult, "path">[], options: TerminalOptions): string {
  const lines = folded(removed, ({ path }) => visibleLine(path), options).map((line) => `  ${line}`);
  return [styleOf(options).bold("Skills removed"), ...lines].join("\n");
}

const unreadNote = (places: number): string =>
  `${figure(places)} of the hosts' settings and folders cannot be read, so more may be installed.`;

function unreadBlock(places: number, options: TerminalOptions): string {
  const style = styleOf(options);
  const status = labelledLines("Status", [style.error("fail"), unreadNote(places)], LABEL_WIDTH);
  return [style.bold("Audit of all that is installed"), ...status].join("\n");
}

function totals({ skills, unreadPlaces = 0 }: RunResult, options: TerminalOptions): string {
  const style = styleOf(options);
  const failed = skills.filter(({ audit }) => audit?.status !== "pass").length;
  const status = failed > 0 || unreadPlaces > 0 ? "fail" : "pass";
  // A skill without a decision was not scanned, so it counts as needing review.
  const decisions = skills.map(({ security }) => security?.decision ?? "review");
  const decision = decisionOf(skills);
  const decided = (wanted: SecurityDecision): string =>
    `${figure(decisions.filter((each) => each === wanted).length)} ${wanted}`;
  const sum = (key: "severe" | "warnings"): number =>
    skills.reduce((total, { audit }) => total + (audit?.[key] ?? 0), 0);
  const onTrust = skills.filter(({ audit }) => audit?.failsOn === "trust").length;
  const remark = onTrust > 0 ? FAILS_ON.trust : failed > 0 && unreadPlaces === 0 ? FAILS_ON.specification : "";
  const split = onTrust > 0 && onTrust < failed ? `, ${figure(onTrust)} of them on trust` : "";
  const incomplete = skills.filter(({ security }) => !security?.complete).length;
  return [
    style.bold(`Audit of ${plural(skills.length, "skill")}`),
    `  Status:   ${style[TONES[status]](status)}${remark} (${figure(skills.length - failed)} pass, ${figure(failed)} fail${split})`,
    ...(unreadPlaces > 0 ? [" ".repeat(LABEL_WIDTH + 2) + unreadNote(unreadPlaces)] : []),
    `  Findings: ${figure(sum("severe"))} severe, ${plural(sum("warnings"), "warning")}`,
    `  Decision: ${style[TONES[decision]](decision)} (${listed(DECISIONS.map(decided))})`,
    ...(["block", "review"] as const).flatMap((wanted) =>
      folded(
        skills.filter((_, index) => decisions[index] === wanted),
        ({ path }) => `${style[TONES[wanted]](wanted)}: ${visibleLine(path)}`,
        options,
      ).map((line) => `${" ".repeat(LABEL_WIDTH + 2)}${line}`),
    ),
    `  Coverage: ${incomplete > 0 ? `incomplete for ${plural(incomplete, "skill")}` : unreadPlaces > 0 ? "incomplete" : "complete"}`,
  ].join("\n");
}

function pluginBlock(plugins: readonly AuditedPlugin[], isAlone: boolean, options: TerminalOptions): string {
  const style = styleOf(options);
  const isInFull = isAlone || options.unfold;
  const shown = plugins.filter(({ security, update }) => isInFull || update || security.decision !== "allow");
  const lines = shown.flatMap(({ path, update, capabilities, security }) => [
    `  ${style[TONES[security.decision]](security.decision)}: ${visibleLine([path, ...security.reasons].join("  "))}`,
    ...[
      ...changedFileBlocks(update, options),
      ...(update ? updateBlocks(update, path, "plugin", options) : []),
      ...(isInFull && !update ? [capabilityBlock("Capabilities", capabilities, options)] : []),
      ...(isInFull || !security.complete ? [`Coverage: ${coverageLines(security, options).join("\n  ")}`] : []),
    ].map((block) => block.replace(/^/gm, "    ")),
  ]);
  const allowed = shown.length < plugins.length ? [`  allow: ${figure(plugins.length - shown.length)}`] : [];
  return [style.bold(`Audit of ${plural(plugins.length, "plugin")} without skills`), ...lines, ...allowed].join("\n");
}
