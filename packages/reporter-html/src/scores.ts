import { figure, labelOf, SCORE_WORDING, type Score, type ScoreSummary, type SkillResult } from "@skillcheck/core";
import { markup } from "./html.js";
import { badge, bullets, table, type Panel } from "./parts.js";

/** Undefined also for a skill that could not be scored. */
export const scoreOf = ({ score }: SkillResult): Score | undefined =>
  score?.unreadable === undefined ? score : undefined;

/** "9 of 16", or the mean of several skills. Undefined where none has a score. */
export function meanScoreOf(skills: readonly SkillResult[]): string | undefined {
  const scores = skills.flatMap((skill) => scoreOf(skill) ?? []);
  const mean = scores.reduce((sum, { total }) => sum + total, 0) / scores.length;
  return scores[0] && `${mean.toFixed(skills.length > 1 ? 1 : 0)} of ${scores[0].max}`;
}

export function scorePanel(skill: SkillResult, isOpen: boolean): Panel | undefined {
  if (!skill.score) return undefined;
  const { title } = SCORE_WORDING;
  const { total, max, band, criteria, effort, fixes, unreadable } = skill.score;
  if (unreadable !== undefined) return { title, gist: "Not scored", body: markup`<p>${unreadable}</p>`, isOpen };
  const rows = criteria.map(({ name, points, max: most, notes }) => [
    markup`<span class="word">${labelOf(name)}</span>`,
    markup`<span class="word"><meter value="${points}" max="${most}" aria-hidden="true"></meter> ${points}/${most}</span>`,
    notes.join(" · "),
  ]);
  return {
    title,
    gist: markup`<span>${total} of ${max} points, in the band <q>${labelOf(band)}</q></span>`,
    body: [
      markup`<p><span class="muted">${SCORE_WORDING.meaning}</span> <b>${SCORE_WORDING.errorsOf(skill)}</b></p>`,
      table("Score by criterion", ["Criterion", "Points", "What is missing"], rows),
      markup`<p><b>Effort:</b> ${effort.declared === null ? "none declared" : `${effort.declared} declared`},
        ${effort.inferred ?? "none"} inferred (${effort.reason}). ${effort.isMismatch && badge("warning", "Mismatch")}
        ${effort.signals.length > 0 && markup`<span class="muted">Signals: ${effort.signals.join("; ")}.</span>`}</p>`,
      bullets(fixes.map((fix) => markup`<b>+${fix.points}</b> ${fix.action}${SCORE_WORDING.costOf(fix)}`)),
    ],
    isOpen,
  };
}

export function effortPanel({ effortLines, effortCost }: ScoreSummary): Panel | undefined {
  if (effortLines.length === 0) return undefined;
  return {
    title: "Recommended effort fields",
    gist: `${figure(effortLines.length)} missing or mismatched`,
    body: [
      effortCost && markup`<p>Note that ${effortCost}.</p>`,
      bullets(effortLines.map((line) => markup`<code>${line}</code>`)),
    ],
    isOpen: false,
  };
}
