import { plural, type HostVerdict, type SkillResult } from "@skillcheck/core";
import { codeSpan, plainText, table } from "./escape.js";
import { groupBy } from "./wording.js";

/** A skill with the verdicts that one table shows. */
type Row = Pick<SkillResult, "path" | "hosts">;

const troublesOf = ({ hosts = {} }: Row): [string, HostVerdict][] =>
  Object.entries(hosts).filter(([, { status }]) => status !== "loads");

/** The tables of skills by hosts: as they are, and installed with their plugins. A `brief` one counts the skills that load everywhere, and has no row for them. */
export function hostSection(skills: readonly SkillResult[], { brief }: { brief: boolean }): string[] {
  const offered = skills.flatMap(({ path, install }) => (install ? { path, hosts: install } : []));
  return [...section("Hosts", skills, brief), ...section("Installed as a plugin", offered, brief)];
}

function section(title: string, skills: readonly Row[], brief: boolean): string[] {
  const judged = skills.filter(({ hosts }) => hosts);
  if (judged.length === 0) return [];
  const ids = [...new Set(judged.flatMap(({ hosts = {} }) => Object.keys(hosts)))];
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
  const rest = judged.length - shown.length;
  return [
    `## ${title}`,
    ...(rows.length > 0 ? [table(["Skill", ...ids.map(plainText), ...(hasCauses ? ["Cause"] : [])], rows)] : []),
    ...(rest > 0
      ? [`${plural(rest, "skill loads", "skills load")} on every host checked: ${plainText(ids.join(", "))}.`]
      : []),
  ];
}

function causesOf(skill: Row): string {
  const byReason = groupBy(troublesOf(skill), ([, { reason, status }]) => reason ?? status);
  const causes = [...byReason].map(([reason, hosts]) =>
    byReason.size === 1 ? reason : `${hosts.map(([id]) => id).join(", ")}: ${reason}`,
  );
  return plainText(causes.join("; "));
}
