import {
  plural,
  quote,
  visibleLine,
  type HostInfo,
  type HostVerdict,
  type RunResult,
  type SkillResult,
} from "@skillcheck/core";
import stringWidth from "string-width";
import { groupsOf } from "./groups.js";
import { styleOf, type TerminalOptions } from "./style.js";

/** A column for each host, a row for each skill that fails in one and a row for the rest, and below them the causes. */
export function hostTable({ skills }: RunResult, known: readonly HostInfo[], options: TerminalOptions): string {
  const style = styleOf(options);
  const paint = { loads: style.green, degraded: style.warning, dropped: style.error };
  const hosts = known.filter(({ id }) => skills.some((skill) => skill.hosts?.[id]));
  const cell = (verdict: HostVerdict | undefined): string => (verdict ? paint[verdict.status](verdict.status) : "-");
  const cellsOf = (skill: SkillResult): string[] => hosts.map(({ id }) => cell(skill.hosts?.[id]));
  const folded = new Set(options.unfold ? [] : skills.filter(loadsWhereJudged));
  // Skills and commands are judged for different hosts, so each kind gets a row.
  const foldedRows = [...groupsOf([...folded], (skill) => cellsOf(skill).join()).values()].flatMap(
    ([first, ...others]) =>
      first
        ? [
            [
              ...cellsOf(first),
              others.length > 0
                ? `${plural(others.length + 1, first.kind)}, which --unfold lists`
                : visibleLine(first.path),
            ],
          ]
        : [],
  );
  // The path comes last, so that a long one does not misalign the columns.
  const rows = [
    [...hosts.map(({ name }) => name), "Skill"].map(style.bold),
    hosts.map(({ version = "from docs" }) => style.dim(version)),
    ...skills.filter((skill) => !folded.has(skill)).map((skill) => [...cellsOf(skill), visibleLine(skill.path)]),
    ...foldedRows,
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

/** A command has a verdict for Claude Code alone. */
function loadsWhereJudged({ hosts = {} }: SkillResult): boolean {
  const verdicts = Object.values(hosts);
  return verdicts.length > 0 && verdicts.every(({ status }) => status === "loads");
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
