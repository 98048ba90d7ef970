import {
  groupBy,
  plural,
  quote,
  visibleLine,
  type HostInfo,
  type HostVerdict,
  type RunResult,
  type SkillResult,
} from "@skillcheck/core";
import stringWidth from "string-width";
import { styleOf, type TerminalOptions } from "./style.js";

/** A skill with the verdicts that one table shows. */
type Row = Pick<SkillResult, "path" | "kind" | "hosts">;

/** Whether each skill loads, and then, for those of a plugin or a marketplace, whether installing delivers it. */
export function hostTable({ skills }: RunResult, known: readonly HostInfo[], options: TerminalOptions): string {
  const offered = skills.flatMap(({ path, kind, install }) => (install ? { path, kind, hosts: install } : []));
  const loading = verdictTable(skills, "Skill", known, options);
  if (offered.length === 0) return loading;
  return `${loading}\n\n${verdictTable(offered, "Skill, installed with its plugin", known, options)}`;
}

/** A column for each host, a row for each skill that fails in one and a row for the rest, and below them the causes. */
function verdictTable(
  skills: readonly Row[],
  heading: string,
  known: readonly HostInfo[],
  options: TerminalOptions,
): string {
  const style = styleOf(options);
  const paint = { loads: style.green, degraded: style.warning, dropped: style.error };
  const hosts = known.filter(({ id }) => skills.some((skill) => skill.hosts?.[id]));
  const cell = (verdict: HostVerdict | undefined): string => (verdict ? paint[verdict.status](verdict.status) : "-");
  const cellsOf = (skill: Row): string[] => hosts.map(({ id }) => cell(skill.hosts?.[id]));
  const folded = new Set(options.unfold ? [] : skills.filter(loadsWhereJudged));
  // Skills and commands are judged for different hosts, so each kind gets a row.
  const foldedRows = [...groupBy([...folded], (skill) => cellsOf(skill).join()).values()].flatMap(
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
    [...hosts.map(({ name }) => name), heading].map(style.bold),
    hosts.map(({ version = "from docs" }) => style.dim(version)),
    ...skills.filter((skill) => !folded.has(skill)).map((skill) => [...cellsOf(skill), visibleLine(skill.path)]),
    ...foldedRows,
  ];
  const widths = hosts.map(({ name }) => Math.max(name.length, "from docs".length));
  const padded = (text: string, column: number): string =>
    text + " ".repeat(Math.max(0, (widths[column] ?? 0) - stringWidth(text)));
  const table = rows.map((row) => row.map(padded).join("  ").trimEnd());
  // One broken manifest costs every skill of a plugin, so skills with the same causes share a note.
  const notes = [...groupBy(skills, (skill) => causesOf(skill, hosts).join("\n"))].flatMap(([causes, group]) =>
    causes === "" ? [] : ["", ...group.map(({ path }) => style.bold(visibleLine(path))), causes],
  );
  return [...table, ...notes].join("\n");
}

/** A command has a verdict for Claude Code alone. */
function loadsWhereJudged({ hosts = {} }: Row): boolean {
  const verdicts = Object.values(hosts);
  return verdicts.length > 0 && verdicts.every(({ status }) => status === "loads");
}

/** One line for all the hosts that do the same for the same reason. */
function causesOf(skill: Row, hosts: readonly HostInfo[]): string[] {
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
