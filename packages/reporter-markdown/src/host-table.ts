import { groupBy, plural, type HostVerdict, type SkillResult } from "@skillcheck/core";
import { codeSpan, plainText, table } from "./escape.js";

/** A skill with the verdicts that one table shows. */
type Row = Pick<SkillResult, "path" | "kind" | "hosts">;

const troublesOf = ({ hosts = {} }: Row): [string, HostVerdict][] =>
  Object.entries(hosts).filter(([, { status }]) => status !== "loads");

const hostIdsOf = (skills: readonly Row[]): string[] => [
  ...new Set(skills.flatMap(({ hosts = {} }) => Object.keys(hosts))),
];

/** The tables of skills by hosts: as they are, and installed with their plugins. A `brief` one counts the skills that load everywhere, and has no row for them. */
export function hostSection(skills: readonly SkillResult[], { brief }: { brief: boolean }): string[] {
  const offered = skills.flatMap(({ path, kind, install }) => (install ? { path, kind, hosts: install } : []));
  return [...section("Hosts", skills, brief), ...section("Installed as a plugin", offered, brief)];
}

function section(title: string, skills: readonly Row[], brief: boolean): string[] {
  const judged = skills.filter(({ hosts }) => hosts);
  if (judged.length === 0) return [];
  const ids = hostIdsOf(judged);
  const shown = brief ? judged.filter((skill) => troublesOf(skill).length > 0) : judged;
  const hasCauses = shown.some((skill) => troublesOf(skill).length > 0);

  const cell = (verdict?: HostVerdict): string => {
    if (!verdict) return "–";
    return verdict.status === "loads" ? "loads" : `**${verdict.status}**`;
  };
  const rows = shown.map((skill) => [
    codeSpan(skill.path),
    ...ids.map((id) => cell(skill.hosts?.[id])),
    ...(hasCauses ? [causesOf(skill)] : []),
  ]);
  // A command is judged for fewer hosts than a skill.
  const rest = groupBy(brief ? judged.filter((skill) => troublesOf(skill).length === 0) : [], ({ kind }) => kind);
  return [
    `## ${title}`,
    ...(rows.length > 0 ? [table(["Skill", ...ids.map(plainText), ...(hasCauses ? ["Cause"] : [])], rows)] : []),
    ...[...rest].map(
      ([kind, loading]) =>
        `${plural(loading.length, `${kind} loads`, `${kind}s load`)} on every host checked: ${plainText(hostIdsOf(loading).join(", "))}.`,
    ),
  ];
}

function causesOf(skill: Row): string {
  const byReason = groupBy(troublesOf(skill), ([, { reason, status }]) => reason ?? status);
  const causes = [...byReason].map(([reason, hosts]) =>
    byReason.size === 1 ? reason : `${hosts.map(([id]) => id).join(", ")}: ${reason}`,
  );
  return plainText(causes.join("; "));
}
