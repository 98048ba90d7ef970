import type { KnownFields, Obstacle, Skill } from "@skillcheck/core";
import { effortOf } from "../effort/effort.js";
import { allowedToolsOf } from "../tools.js";
import { CRITERIA } from "./criteria.js";
import type { Band, Score } from "./score.js";

export const MAX_SCORE = 16;
const GOOD_FROM = 13;
const NEEDS_WORK_FROM = 10;

const sumOf = (parts: readonly { readonly points: number }[]): number =>
  parts.reduce((sum, { points }) => sum + points, 0);

export function scoreOf(skill: Skill, obstacle: Obstacle | undefined, knownFields: KnownFields): Score {
  const unreadable = whyUnreadable(skill, obstacle);
  if (unreadable !== undefined) return noScore(unreadable);

  const unsupportedFields = [...new Set(skill.fields.map(({ key }) => key))].filter(
    (key) => !knownFields.active.has(key),
  );
  const judged = CRITERIA.map(({ name, max, losses }) => ({ name, max, lost: losses(skill, unsupportedFields) }));
  const criteria = judged.map(({ name, max, lost }) => ({
    name,
    points: max - sumOf(lost),
    max,
    notes: lost.map(({ note }) => note),
  }));
  const fixes = judged
    .flatMap(({ name, lost }) =>
      lost.flatMap(({ points, action, cost }) =>
        action ? { criterion: name, points, action, ...(cost && { cost }) } : [],
      ),
    )
    .sort((a, b) => b.points - a.points);
  const total = sumOf(criteria);
  const hasAllowedTools = allowedToolsOf(skill).length > 0;
  return {
    total,
    max: MAX_SCORE,
    band: bandOf(total),
    criteria,
    effort: effortOf(skill),
    fixes,
    hasAllowedTools,
    unsupportedFields,
  };
}

function bandOf(total: number): Band {
  if (total >= GOOD_FROM) return "good";
  return total >= NEEDS_WORK_FROM ? "needs-work" : "fix";
}

/**
 * Why a skill cannot be scored. A file with no frontmatter can be, since Claude Code loads it; one with unreadable
 * frontmatter cannot.
 */
function whyUnreadable(skill: Skill, obstacle: Obstacle | undefined): string | undefined {
  const isRead = obstacle?.leaves !== "folder" && ["read", "missing"].includes(skill.frontmatter.status);
  if (!isRead) return obstacle?.reason;
  return skill.body.tooDeepAt && `its Markdown is ${skill.body.isTooDense ? "too dense" : "nested too deeply"}`;
}

function noScore(unreadable: string): Score {
  return {
    total: 0,
    max: MAX_SCORE,
    band: "fix",
    criteria: [],
    effort: { declared: null, inferred: null, reason: "", signals: [], isMismatch: false },
    fixes: [],
    hasAllowedTools: false,
    unsupportedFields: [],
    unreadable,
  };
}
