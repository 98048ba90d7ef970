import {
  plural,
  SCORE_WORDING,
  type CriterionScore,
  type RunResult,
  type Score,
  type ScoredSkill,
  type ScoreSummary,
} from "@skillcheck/core";
import { codeSpan, plainText, table } from "./escape.js";
import { documentOf } from "./wording.js";

const MARKS = { good: "✅", "needs-work": "⚠️", fix: "❌" } as const;

export interface ScoreReportOptions {
  /** What the claude-code pack's `summarizeScores` makes of the result. */
  readonly scores: ScoreSummary;
  /** What was scored, for the title: a project's name or some paths. */
  readonly subject?: string;
  /** The day of the run, as it is to be shown. */
  readonly date?: string;
}

/** The scores of a run that had the `score` setting on. */
export function scoreReport(result: RunResult, { scores, subject, date }: ScoreReportOptions): string {
  const { skills, bands, withEffort, effortLines, effortCost, closingCount } = scores;
  const { errors } = result.summary;
  const rows = (["good", "needs-work", "fix"] as const).map((band) => {
    const { label, range, count } = bands[band];
    return [`${MARKS[band]} ${label} (${range})`, String(count)];
  });
  const blocks = [
    `# Skills Audit${subject ? `: ${plainText(subject)}` : ""}`,
    `${date ? `Date: ${plainText(date)} | ` : ""}Scanned: ${plural(skills.length, "skill")}`,
    "## Summary",
    SCORE_WORDING.meaning,
    table(["Status", "Count"], rows),
    `**Effort coverage**: ${withEffort}/${skills.length} skills have the effort field set`,
    ...(errors > 0 ? [`Apart from the score, \`skillcheck check\` finds ${plural(errors, "error")}.`] : []),
    "## Per-Skill Results",
    ...skills.flatMap(skillBlocks),
    ...(effortLines.length > 0 ? ["## Recommended effort fields (copy-paste ready)", fenced(effortLines)] : []),
    ...(effortCost ? [`Note that ${effortCost}.`] : []),
    closingCount,
  ];
  return documentOf(blocks);
}

function skillBlocks(skill: ScoredSkill): string[] {
  const { name, file, score } = skill;
  const errors = SCORE_WORDING.errorsOf(skill);
  const heading = [`### ${plainText(name)} (${score.total}/${score.max}) ${MARKS[score.band]}`, codeSpan(file)];
  if (score.unreadable !== undefined) return [...heading, `**Not scored**: ${plainText(score.unreadable)}.`];
  const fixes = score.fixes.map(
    (fix, index) => `${index + 1}. ${plainText(fix.action)} (+${fix.points})${plainText(SCORE_WORDING.costOf(fix))}`,
  );
  return [
    ...heading,
    ...(errors ? [`**${errors}**`] : []),
    table(["Criterion", "Score", "Notes"], score.criteria.map(criterionRow)),
    ...effortBlocks(score),
    ...(fixes.length > 0 ? ["**Priority fixes** (by points gained):", fixes.join("\n")] : []),
  ];
}

function criterionRow({ name, points, max, notes }: CriterionScore): string[] {
  const shortfall = name === "bonus" ? "" : `${points === 0 ? MARKS.fix : MARKS["needs-work"]} `;
  return [
    name,
    `${points === max ? `${MARKS.good} ` : shortfall}${points}/${max}`,
    plainText(notes.join(" · ")) || "ok",
  ];
}

function effortBlocks({ effort: { declared, inferred, reason, signals, isMismatch } }: Score): string[] {
  return [
    `**Effort inference**: \`${inferred}\`, ${reason}. Signals: ${plainText(signals.join("; "))}`,
    ...(isMismatch ? [`> ⚠️ Effort mismatch: declared ${codeSpan(declared ?? "")}, inferred \`${inferred}\`.`] : []),
  ];
}

/** A fixed fence is safe here: no item has a line break or consists only of backticks. */
function fenced(lines: readonly string[]): string {
  return ["```text", ...lines, "```"].join("\n");
}
