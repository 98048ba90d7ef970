import {
  allFindings,
  ignoredNote,
  leftOutNote,
  lockHidesFindings,
  plural,
  SCORE_WORDING,
  setAsideNote,
  tallyOf,
  worstSeverityOf,
  type RunResult,
  type ScoreSummary,
  type SkillResult,
} from "@skillcheck/core";
import { markup, type Content, type Html } from "../html.js";
import { anchorOf, bullets, kindsOf, onlyOf, pathOf, type Tone } from "../parts.js";
import { meanScoreOf } from "../scores.js";
import { changeNote } from "../update/changes.js";

const BLOCKED_NAMED = 3;

export interface Verdict {
  readonly tone: Tone;
  readonly headline: string;
  /** What a reader must know beside the headline, in sentences. */
  readonly notes?: readonly string[];
}

/** What was checked: a skill's name, or a count. */
export function subjectOf({ skills, plugins = [], pluginFolders }: RunResult): string {
  if (skills.length === 0 && pluginFolders) return plural(pluginFolders.length, "plugin folder");
  if (skills.length === 0 && plugins.length > 0)
    return onlyOf(plugins)?.path ?? `${plural(plugins.length, "plugin")} without skills`;
  const others = plugins.length > 0 ? `, and ${plural(plugins.length, "plugin")} without skills` : "";
  return onlyOf(skills)?.name ?? kindsOf(skills) + others;
}

/** A sentence for each way in which findings are kept out of the report. */
function setAsideNotes(result: RunResult): string[] {
  const ofLock = lockHidesFindings(result) ? "Not shown: the findings that the lock accepts." : "";
  return [setAsideNote(result.summary), leftOutNote(result.summary), ofLock].filter(Boolean);
}

export const hasSetAside = (result: RunResult): boolean => setAsideNotes(result).length > 0;

export function verdictOf(result: RunResult, scores: ScoreSummary | undefined): Verdict {
  if (scores) return scoreVerdict(result);
  return result.plugins || result.skills.some(({ audit }) => audit) ? auditVerdict(result) : checkVerdict(result);
}

function checkVerdict(result: RunResult): Verdict {
  const findings = allFindings(result);
  const decided = (decision: string): number =>
    result.skills.filter(({ security }) => security?.decision === decision).length;
  const blocked = decided("block");
  const worst = worstSeverityOf(findings);
  if (worst) return { tone: blocked > 0 ? "error" : worst, headline: tallyOf(findings) };
  const none = hasSetAside(result) ? "findings in view" : "findings";
  if (blocked > 0) return { tone: "error", headline: `${plural(blocked, "skill")} blocked, and no ${none}` };
  if (decided("review") > 0) return { tone: "warning", headline: `No ${none}, but needs a security review` };
  return { tone: hasSetAside(result) ? "plain" : "good", headline: `No ${none}` };
}

function auditVerdict(result: RunResult): Verdict {
  const { skills, plugins = [] } = result;
  const verdict = (tone: Tone, headline: string): Verdict => ({ tone, headline, notes: [changeNote(result)] });
  const failed = skills.filter(({ audit }) => audit?.status === "fail").length;
  const onTrust = skills.filter(({ audit }) => audit?.failsOn === "trust").length;
  const count = skills.length === 1 ? "" : ` for ${plural(onTrust || failed, "skill")}`;
  if (onTrust > 0) return verdict("error", `Audit failed on trust${count}`);
  if (plugins.some(({ status, security }) => (status ? status === "fail" : security.decision === "block")))
    return verdict("error", "Audit failed on trust for a plugin without skills");
  if (result.unreadPlaces) return verdict("error", "Audit failed: a host's settings or folder cannot be read");
  if (failed > 0) return verdict("error", `Audit failed only on the specification${count}`);
  const unvetted = [
    ...skills.filter(({ audit }) => audit?.lock?.state !== "unchanged"),
    ...plugins.filter(({ lock }) => lock?.state !== "unchanged"),
  ];
  if (unvetted.some(({ security }) => security?.decision === "review"))
    return verdict("warning", "Audit passed, but needs a security review");
  const findings = allFindings(result);
  if (findings.length > 0) return verdict("plain", `Audit passed, with ${tallyOf(findings)}`);
  if (hasSetAside(result)) return verdict("plain", "Audit passed, with no findings in view");
  return verdict("good", "Audit passed, with no findings");
}

function scoreVerdict({ skills, summary: { errors } }: RunResult): Verdict {
  const mean = meanScoreOf(skills);
  const notes = [
    SCORE_WORDING.meaning,
    errors > 0 ? `Apart from the score, the check finds ${plural(errors, "error")}.` : "",
  ];
  if (mean === undefined) return { tone: "error", headline: "Could not be scored", notes };
  return { tone: "plain", headline: `Scores ${mean}${skills.length > 1 ? " on average" : ""}`, notes };
}

export function verdictBox(result: RunResult, { tone, headline, notes = [] }: Verdict): Html {
  const only = onlyOf(result.skills);
  const sentences = [...notes, ...setAsideNotes(result), ignoredNote(result.summary)].filter(Boolean);
  return markup`<div class="verdict ${tone}"><h1>${headline}</h1>
    <p><b>${subjectOf(result)}</b> ${only && pathOf(only.path)}</p>
    ${sentences.map((sentence) => markup`<p>${sentence}</p>`)}
    ${bullets(only ? reasonsOf(only) : blockedOf(result))}</div>`;
}

const reasonsOf = ({ audit, security }: SkillResult): string[] =>
  audit ? [...audit.reasons, ...(security?.reasons ?? [])] : [];

/** Names the skills that are blocked, with the reasons. */
function blockedOf(result: RunResult): Content[] {
  const blocked = result.skills.filter(({ security }) => security?.decision === "block");
  const named = blocked
    .slice(0, BLOCKED_NAMED)
    .map(
      (skill) =>
        markup`<a href="#${anchorOf(skill, result)}">${skill.name}</a> is blocked. ${skill.security?.reasons.join(" ")}`,
    );
  const more = blocked.length - named.length;
  return more > 0 ? [...named, `${plural(more, "more is", "more are")} blocked.`] : named;
}
