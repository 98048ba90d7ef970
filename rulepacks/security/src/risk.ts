import type { Severity, SkillContext, Wording } from "@skillcheck/core";
import type { Risk } from "./result.js";
import { scanLimits } from "./scan/limits.js";
import { scanOf, type Scan } from "./scan/scan.js";

/** What every rule of the pack has in common: it runs on whatever is there, however broken. */
export const SECURITY_RULE = {
  appliesTo: ["skill", "command"],
  needs: "folder",
  source: "skillcheck's own threat model (docs/security.md)",
} as const;

/** One is enough for the decision, and a hostile file could hold thousands. */
export const MOST_FINDINGS = 50;

/** Placing a hit costs more than finding it. Past this many in a file, the next is taken at face value. */
export const MOST_PLACED = 200;

/** The gravest first. */
export const RISKS: readonly Risk[] = ["critical", "high", "medium", "low"];

const SEVERITIES: Readonly<Record<Risk, Severity>> = {
  critical: "error",
  high: "error",
  medium: "warning",
  low: "suggestion",
};

export function rated(risk: Risk, message: string, help?: string): Wording {
  return { message, severity: SEVERITIES[risk], ...(help !== undefined && { help }) };
}

export function scan({ skill, setting }: Pick<SkillContext, "skill" | "setting">): Scan {
  return scanOf(skill, setting(scanLimits));
}
