import { DECISIONS, plural, type SecurityResult, type SkillResult } from "@skillcheck/core";
import type { SecurityDecision } from "@skillcheck/pack-security";
import type { Audit, Update } from "./result.js";

const SEVERE_TO_FAIL = 2;

const OBSTACLES: Readonly<Record<NonNullable<SkillResult["obstacle"]>, string>> = {
  unreadable: "Its main file cannot be read.",
  "too-large": "Its main file is over the size limit.",
  encoding: "Its main file is not UTF-8 text.",
  frontmatter: "Its frontmatter cannot be parsed.",
  "too-deep": "Its Markdown is nested too deeply to parse.",
};

export function isWorse(decision: SecurityDecision, than: SecurityDecision): boolean {
  return DECISIONS.indexOf(decision) > DECISIONS.indexOf(than);
}

/** The skill with a decision that is at least `floor`. */
export function withDecisionAtLeast(skill: SkillResult, floor: SecurityDecision, reason: string): SkillResult {
  const { security } = skill;
  return !security || floor === "allow" ? skill : { ...skill, security: securityAtLeast(security, floor, reason) };
}

export function securityAtLeast(security: SecurityResult, floor: SecurityDecision, reason: string): SecurityResult {
  const decision = isWorse(floor, security.decision) ? floor : security.decision;
  return { ...security, decision, reasons: [...security.reasons, reason] };
}

export function verdictOn({ findings, obstacle, security }: SkillResult, update: Update | undefined): Audit {
  const general = findings.filter(({ rule }) => !rule.startsWith("security/"));
  const errors = general.filter(({ severity }) => severity === "error");
  // A YAML error does not stop the rules, which check the other fields, but it does stop a host.
  const cause =
    obstacle ?? (errors.some(({ rule }) => rule === "spec/frontmatter-invalid") ? "frontmatter" : undefined);
  const reasons = [
    ...(security?.decision === "block" ? ["The security decision is block."] : []),
    ...(security ? [] : ["The security scan did not finish."]),
    ...(cause ? [OBSTACLES[cause]] : []),
    ...(errors.length >= SEVERE_TO_FAIL ? [`It has ${plural(errors.length, "severe finding")}.`] : []),
  ];
  // With broken frontmatter the scan still reads all the text. Any other obstacle hides some, so the skill cannot be
  // trusted.
  const isAboutTrust = !security || security.decision === "block" || (cause !== undefined && cause !== "frontmatter");
  return {
    status: reasons.length > 0 ? "fail" : "pass",
    ...(reasons.length > 0 && { failsOn: isAboutTrust ? "trust" : "specification" }),
    severe: errors.length,
    warnings: general.filter(({ severity }) => severity === "warning").length,
    reasons,
    ...(update && { update }),
  };
}
