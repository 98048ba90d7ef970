import { figure, plural, visibleLine, type RunResult, type ScoredSkill, type ScoreSummary } from "@skillcheck/core";
import { uploadCostOf } from "./criteria.js";
import type { Band, Score } from "./score.js";

export function summarizeScores(result: RunResult): ScoreSummary {
  const skills = result.skills.filter((skill): skill is ScoredSkill => skill.score !== undefined);
  const scores = skills.map(({ score }) => score);
  const inBand = (band: Band): number => scores.filter((score) => score.band === band).length;
  return {
    skills,
    bands: {
      good: { label: "Good", range: "13 to 16", count: inBand("good") },
      "needs-work": { label: "Needs work", range: "10 to 12", count: inBand("needs-work") },
      fix: { label: "Fix", range: "below 10", count: inBand("fix") },
    },
    withEffort: scores.filter(({ effort }) => effort.declared !== null).length,
    effortLines: effortLinesOf(skills),
    effortCost: skills
      .filter(({ score }) => score.effort.declared === null)
      .map((skill) => uploadCostOf("effort", skill))
      .find(Boolean),
    closingCount: closingCountOf(scores),
  };
}

function effortLinesOf(skills: readonly ScoredSkill[]): string[] {
  const bearers = new Map<string, number>();
  for (const { name } of skills) bearers.set(name, (bearers.get(name) ?? 0) + 1);
  return skills.flatMap(({ name, path, score: { effort } }) => {
    if (effort.inferred === null || (effort.declared !== null && !effort.isMismatch)) return [];
    const label = bearers.get(name) === 1 ? name : path;
    return visibleLine(`${label}: effort: ${effort.inferred}  # ${effort.reason}`);
  });
}

function closingCountOf(scores: readonly Score[]): string {
  const read = scores.filter(({ unreadable }) => unreadable === undefined);
  const unsupported = read.reduce((sum, { unsupportedFields }) => sum + unsupportedFields.length, 0);
  return [
    `${plural(read.filter(({ effort }) => effort.declared === null).length, "skill needs", "skills need")} an effort field`,
    plural(read.filter(({ effort }) => effort.isMismatch).length, "mismatch", "mismatches"),
    `${figure(read.filter(({ hasAllowedTools }) => !hasAllowedTools).length)} missing allowed-tools`,
    `${plural(unsupported, "unsupported field")} to remove`,
    ...(read.length < scores.length ? [`${figure(scores.length - read.length)} not scored`] : []),
  ].join(" · ");
}
