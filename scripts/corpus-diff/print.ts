import { visibleLine, type Finding } from "@skillcheck/core";
import { CHANGE_KINDS, type FindingChange, type VerdictChange } from "./compare.js";

/** The changes as lines of text: a count for each rule, then at most `limit` entries of each kind. */
export function printChanges(
  findings: readonly FindingChange[],
  verdicts: readonly VerdictChange[],
  limit: number,
): string[] {
  if (findings.length + verdicts.length === 0) return ["No changes."];
  const byRule = grouped(findings, ({ finding }) => finding.rule);
  const bySubject = grouped(verdicts, ({ subject, before, after }) => `${subject}: ${before.value} -> ${after.value}`);
  const section = <T>(title: string, entries: readonly T[], print: (entry: T) => string[]): string[] =>
    entries.length === 0 || limit === 0
      ? []
      : [
          "",
          `## ${title} (${entries.length})`,
          ...entries.slice(0, limit).flatMap(print),
          ...(entries.length > limit ? [`... and ${entries.length - limit} more`] : []),
        ];
  return [
    ...(findings.length > 0 ? countTable([...byRule, ["total", findings]]) : []),
    ...bySubject.map(([title, changes]) => `${title}: ${changes.length}`),
    ...byRule.flatMap(([rule, changes]) =>
      CHANGE_KINDS.flatMap((kind) =>
        section(
          `${rule}: ${kind}`,
          changes.filter(({ kinds }) => kinds[0] === kind),
          findingLines,
        ),
      ),
    ),
    ...bySubject.flatMap(([title, changes]) => section(title, changes, verdictLines)),
  ].map((line) => visibleLine(line));
}

function grouped<T>(items: readonly T[], keyOf: (item: T) => string): [string, readonly T[]][] {
  return [...new Set(items.map(keyOf))].sort().map((key) => [key, items.filter((item) => keyOf(item) === key)]);
}

function countTable(rows: readonly [string, readonly FindingChange[]][]): string[] {
  const width = Math.max(...rows.map(([rule]) => rule.length));
  const count = (changes: readonly FindingChange[]): string[] =>
    CHANGE_KINDS.map((kind) => `${changes.filter(({ kinds }) => kinds.includes(kind)).length}`.padStart(kind.length));
  return [
    ["rule".padEnd(width), ...CHANGE_KINDS].join("  "),
    ...rows.map(([rule, changes]) => [rule.padEnd(width), ...count(changes)].join("  ")),
  ];
}

function findingLines({ kinds, finding, before }: FindingChange): string[] {
  const described = ({ line, column, severity, message }: Finding): string =>
    `${line}:${column} ${severity}: ${message}`;
  return [
    `${finding.file}:${described(finding)}`,
    ...(before ? [`    was ${described(before)} [${kinds.join(", ")}]`] : []),
    ...(finding.excerpt ? [`    | ${finding.excerpt.text.trim()}`] : []),
  ];
}

function verdictLines({ skill, before, after }: VerdictChange): string[] {
  return [
    skill,
    ...(before.reason ? [`    was: ${before.reason}`] : []),
    ...(after.reason ? [`    now: ${after.reason}`] : []),
  ];
}
