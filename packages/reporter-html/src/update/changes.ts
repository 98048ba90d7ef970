import {
  countChanges,
  figure,
  listed,
  plural,
  type FileChanges,
  type RunResult,
  type SkillResult,
} from "@skillcheck/core";
import { kindsOf } from "../parts.js";

/** `affected`: the skill's own files are the same, but something that is installed with it is not. */
export type Change = "new" | "changed" | "affected";

const hasAny = (files: FileChanges | undefined): boolean => countChanges(files) > 0;

export const isUpdate = ({ skills, plugins = [], removedSkills }: RunResult): boolean =>
  removedSkills !== undefined || skills.some(({ audit }) => audit?.update) || plugins.some(({ update }) => update);

export function changeOf({ audit }: SkillResult): Change | undefined {
  if (!audit?.update) return undefined;
  const { against, files, filesBeside, added, removed, newFindings } = audit.update;
  if (against === undefined) return "new";
  if (hasAny(files) || newFindings) return "changed";
  return hasAny(filesBeside) || added.length + removed.length > 0 ? "affected" : undefined;
}

export const skillsWith = (change: Change, skills: readonly SkillResult[]): SkillResult[] =>
  skills.filter((skill) => changeOf(skill) === change);

/** "1 skill changed, 2 added and 1 removed." Empty where no earlier version was compared. */
export function changeNote(result: RunResult): string {
  if (!isUpdate(result)) return "";
  const groups = [
    { skills: skillsWith("changed", result.skills), verb: "changed" },
    { skills: skillsWith("new", result.skills), verb: "added" },
    { skills: result.removedSkills ?? [], verb: "removed" },
  ].filter(({ skills }) => skills.length > 0);
  const counts = groups.map(
    ({ skills, verb }, index) => `${index === 0 ? kindsOf(skills) : figure(skills.length)} ${verb}`,
  );
  const affected = result.skills.filter(
    (skill) => changeOf(skill) !== "new" && hasAny(skill.audit?.update?.filesBeside),
  );
  const plugins = result.plugins?.filter(({ update }) => update).length ?? 0;
  return [
    `${listed(counts) || "No skill changed"}.`,
    affected.length > 0 && `Files beside ${kindsOf(affected)} changed.`,
    plugins > 0 && `${plural(plugins, "plugin without skills is", "plugins without skills are")} new or changed.`,
  ]
    .filter(Boolean)
    .join(" ");
}
