import {
  plural,
  SCORE_WORDING,
  visibleLine,
  type CriterionScore,
  type Effort,
  type RunResult,
  type ScoredSkill,
  type ScoreSummary,
} from "@skillcheck/core";
import { styleOf, type Style, type TerminalOptions } from "./style.js";

const BAND_COLORS = { good: "green", "needs-work": "yellow", fix: "red" } as const;
const LABEL_WIDTH = 15;

export interface ScoreReportOptions extends TerminalOptions {
  /** What the claude-code pack's `summarizeScores` makes of the result. */
  readonly scores: ScoreSummary;
}

/** The scores of a run that had the `score` setting on. The totals come last, where a long report leaves them in view. */
export function scoreReport(result: RunResult, options: ScoreReportOptions): string {
  const style = styleOf(options);
  const { skills, bands, withEffort, effortLines, effortCost, closingCount } = options.scores;
  const { errors } = result.summary;
  const counts = Object.values(bands).map(({ label, range, count }) => `${label} (${range}): ${count}`);
  const blocks = [
    [style.bold(SCORE_WORDING.title)],
    ...skills.map((skill) => skillLines(skill, bands[skill.score.band].label, style)),
    ...(effortLines.length > 0
      ? [[style.bold("Recommended effort fields"), ...effortLines, ...(effortCost ? [`Note that ${effortCost}.`] : [])]]
      : []),
    [
      `${style.bold(`Scored ${plural(skills.length, "skill")}.`)} ${counts.join(" · ")}`,
      SCORE_WORDING.meaning,
      `Effort coverage: ${withEffort}/${skills.length}`,
      ...(errors > 0 ? [`Apart from the score, skillcheck check finds ${style.error(plural(errors, "error"))}.`] : []),
      closingCount,
    ],
  ];
  return `${blocks.map((lines) => lines.join("\n")).join("\n\n")}\n`;
}

function skillLines(skill: ScoredSkill, band: string, style: Style): string[] {
  const { name, file, score } = skill;
  const errors = SCORE_WORDING.errorsOf(skill);
  const verdict = style[BAND_COLORS[score.band]](`${score.total}/${score.max} ${band}`);
  const heading = `${style.bold(visibleLine(name))}  ${style.bold(verdict)}  ${style.dim(visibleLine(file))}`;
  if (score.unreadable !== undefined) return [heading, `  Not scored: ${visibleLine(score.unreadable)}.`];
  const fixes = score.fixes.map(
    (fix, index) =>
      `    ${index + 1}. ${visibleLine(fix.action)} ${style.green(`(+${fix.points})`)}${SCORE_WORDING.costOf(fix)}`,
  );
  return [
    heading,
    ...(errors ? [`  ${style.error(errors)}`] : []),
    ...score.criteria.map((criterion) => criterionLine(criterion, style)),
    ...effortLinesOf(score.effort, style),
    ...(fixes.length > 0 ? ["  Priority fixes:", ...fixes] : []),
  ];
}

function criterionLine({ name, points, max, notes }: CriterionScore, style: Style): string {
  const shortfall = name === "bonus" ? style.dim : points === 0 ? style.red : style.yellow;
  const paint = points === max ? style.green : shortfall;
  return `  ${name.padEnd(LABEL_WIDTH)}${paint(`${points}/${max}`)}  ${visibleLine(notes.join(" · "))}`.trimEnd();
}

function effortLinesOf({ declared, inferred, reason, signals, isMismatch }: Effort, style: Style): string[] {
  const mismatch = `  ${style.warning("Effort mismatch:")} declared ${visibleLine(declared ?? "")}, inferred ${inferred}`;
  return [
    `${isMismatch ? mismatch : `  Effort inference: ${inferred}`} (${reason})`,
    `    Signals: ${visibleLine(signals.join("; "))}`,
  ];
}
