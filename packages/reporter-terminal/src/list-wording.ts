import { listed, type InstalledSkill, type Origin, type Standing } from "@skillcheck/core";
import type { Style, TerminalOptions } from "./style.js";

export interface ListReportOptions extends TerminalOptions {
  /** Makes a reported path easier to read, such as with `~`. */
  readonly shorten?: (path: string) => string;
}

export function originOf({ kind, name, version }: Origin): string {
  return [kind === "installer" ? "installed from" : kind, name, version].filter(Boolean).join(" ");
}

export function paintedDecision({ security }: InstalledSkill, style: Style): string {
  if (!security) return style.warning("unknown");
  return { allow: style.green, review: style.warning, block: style.error }[security.decision](security.decision);
}

/** What a host does with a skill, and why: "dropped, as it has no description". */
export function outcomeOf(standing: Standing, { shorten = String }: ListReportOptions): string {
  const { status, reason, shadowedBy, isRace, rivals = [], characters } = standing;
  if (shadowedBy !== undefined) {
    const isSame = rivals.some((rival) => rival.path === shadowedBy && rival.isSame);
    const note = isSame ? ", which has the same SKILL.md" : isRace ? ", though either may win" : "";
    return `shadowed by ${shorten(shadowedBy)}${note}`;
  }
  if (status !== "listed") return `${status}, as ${reason}`;
  const twins = rivals.filter(({ isListed }) => isListed).map(({ path }) => shorten(path));
  const beside = twins.length > 0 ? `listed beside ${listed(twins)}` : "listed";
  if (reason === undefined) return beside;
  return `${beside}, but ${characters === 0 ? "the model is not told of it" : "not with its description"}, as ${reason}`;
}
