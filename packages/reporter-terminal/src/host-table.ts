import {
  quote,
  visibleLine,
  type HostInfo,
  type HostVerdict,
  type RunResult,
  type SkillResult,
} from "@skillcheck/core";
import stringWidth from "string-width";
import { styleOf, type TerminalOptions } from "./style.js";

/** A row for each skill and a column for each host, and below them why a skill does not load. */
export function hostTable({ skills }: RunResult, known: readonly HostInfo[], options: TerminalOptions): string {
  const style = styleOf(options);
  const paint = { loads: style.green, degraded: style.warning, dropped: style.error };
  const hosts = known.filter(({ id }) => skills.some((skill) => skill.hosts?.[id]));
  const cell = (verdict: HostVerdict | undefined): string => (verdict ? paint[verdict.status](verdict.status) : "-");
  // The path comes last, so that a long one does not misalign the columns.
  const rows = [
    [...hosts.map(({ name }) => name), "Skill"].map(style.bold),
    hosts.map(({ version = "from docs" }) => style.dim(version)),
    ...skills.map((skill) => [...hosts.map(({ id }) => cell(skill.hosts?.[id])), visibleLine(skill.path)]),
  ];
  const widths = hosts.map(({ name }) => Math.max(name.length, "from docs".length));
  const padded = (text: string, column: number): string =>
    text + " ".repeat(Math.max(0, (widths[column] ?? 0) - stringWidth(text)));
  const table = rows.map((row) => row.map(padded).join("  ").trimEnd());
  const notes = skills.flatMap((skill) => {
    const lines = causesOf(skill, hosts);
    return lines.length === 0 ? [] : ["", style.bold(visibleLine(skill.path)), ...lines];
  });
  return [...table, ...notes].join("\n");
}

/** One line for all the hosts that do the same for the same reason. */
function causesOf(skill: SkillResult, hosts: readonly HostInfo[]): string[] {
  const namesByCause = new Map<string, string[]>();
  for (const { id, name } of hosts) {
    const { status, reason, sees } = skill.hosts?.[id] ?? {};
    if (reason === undefined) continue;
    const instead =
      sees === undefined ? "" : sees === "" ? "; listed with no description" : `; listed as ${quote(sees)}`;
    const cause = visibleLine(`${status}, as ${reason}${instead}`);
    namesByCause.set(cause, [...(namesByCause.get(cause) ?? []), name]);
  }
  return [...namesByCause].map(([cause, names]) => `  ${names.join(", ")}: ${cause}`);
}
