import {
  SCORE_WORDING,
  figure,
  plural,
  type Band,
  type LoadStatus,
  type RunResult,
  type SecurityDecision,
  type SkillResult,
} from "@skillcheck/core";
import { capabilityPanel, updatePanel } from "./capability-panels.js";
import { markup } from "./html.js";
import { badge, bullets, labelOf, placeOf, table, type Panel, type Tone } from "./parts.js";

export const DECISION_TONES: Record<SecurityDecision, Tone> = { allow: "plain", review: "warning", block: "error" };
export const LOAD_TONES: Record<LoadStatus, Tone> = { loads: "good", degraded: "warning", dropped: "error" };
export const BAND_TONES: Record<Band, Tone> = { good: "good", "needs-work": "warning", fix: "warning" };

const PLACES_LISTED = 4;

export const failingHostsOf = ({ hosts }: SkillResult): string[] => failingIn(hosts);
export const failingIn = (verdicts: SkillResult["hosts"] = {}): string[] =>
  Object.keys(verdicts).filter((id) => verdicts[id]?.status !== "loads");

/** A panel for each thing that the packs and the audit added to a skill's result, the most important first. */
export function panelsOf(skill: SkillResult, result: RunResult): Panel[] {
  const panels = [
    updatePanel,
    securityPanel,
    capabilityPanel,
    hostPanel,
    installPanel,
    scorePanel,
    judgementPanel,
    questionPanel,
  ];
  return panels.flatMap((panelOf) => panelOf(skill, result) ?? []);
}

function securityPanel({ security, audit }: SkillResult): Panel | undefined {
  if (!security) return undefined;
  const { decision, complete, reasons, coverage } = security;
  const { files, bytes, limits, skipped } = coverage;
  const rows = skipped.map(({ path, isFolder, detail, incomplete }) => [
    markup`<code>${path}${isFolder && "/"}</code>`,
    detail,
    incomplete ? badge("warning", "Yes") : "No",
  ]);
  return {
    title: "Security and coverage",
    gist: [
      badge(DECISION_TONES[decision], labelOf(decision)),
      `Coverage ${complete ? "complete" : "incomplete"}: ${figure(files)} scanned, ${figure(skipped.length)} skipped`,
    ],
    body: [
      bullets(reasons),
      markup`<p>Scanned ${plural(files, "file")} and ${plural(bytes, "byte")}. <span class="muted">The limits are
        ${plural(limits.files, "file")}, ${plural(limits.fileBytes, "byte")} a file and ${figure(limits.totalBytes)} in all.</span></p>`,
      rows.length > 0 && table("Skipped files", ["Skipped", "Why", "Leaves a gap"], rows),
    ],
    isOpen: audit !== undefined || decision !== "allow",
  };
}

function hostPanel({ hosts }: SkillResult): Panel | undefined {
  return hosts && verdictPanel(hosts, { title: "Hosts", success: "Loads as written", label: "Verdicts by host" });
}

function installPanel({ install }: SkillResult): Panel | undefined {
  const wording = { title: "Installed as a plugin", success: "Arrives", label: "Install verdicts by host" };
  return install && verdictPanel(install, wording);
}

function verdictPanel(
  verdicts: NonNullable<SkillResult["hosts"]>,
  { title, success, label }: Readonly<Record<"title" | "success" | "label", string>>,
): Panel {
  const failing = failingIn(verdicts).length;
  const rows = Object.entries(verdicts).map(([id, { status, reason, sees }]) => [
    id,
    badge(LOAD_TONES[status], labelOf(status)),
    failing > 0 && [
      reason,
      sees !== undefined &&
        markup`<p class="muted">The host sees ${sees ? markup`<q>${sees}</q>` : "no description"}.</p>`,
    ],
  ]);
  const headings = ["Host", "Verdict", ...(failing > 0 ? ["Cause"] : [])];
  return {
    title,
    gist: `${success} on ${rows.length - failing} of ${plural(rows.length, "host")}`,
    body: table(
      label,
      headings,
      rows.map((row) => row.slice(0, headings.length)),
    ),
    isOpen: failing > 0,
  };
}

function scorePanel(skill: SkillResult, { skills }: RunResult): Panel | undefined {
  const { score } = skill;
  if (!score) return undefined;
  const { total, max, band, criteria, effort, fixes, unreadable } = score;
  if (unreadable !== undefined)
    return { title: SCORE_WORDING.title, gist: "Not scored", body: markup`<p>${unreadable}</p>`, isOpen: false };
  const rows = criteria.map(({ name, points, max: most, notes }) => [
    labelOf(name),
    markup`<meter value="${points}" max="${most}" aria-hidden="true"></meter>&nbsp;${points}/${most}`,
    notes.join(" · "),
  ]);
  return {
    title: SCORE_WORDING.title,
    gist: [badge(BAND_TONES[band], labelOf(band)), `${total} of ${max} points`],
    body: [
      markup`<p>${SCORE_WORDING.meaning} <b>${SCORE_WORDING.errorsOf(skill)}</b></p>`,
      table("Score by criterion", ["Criterion", "Points", "What is missing"], rows),
      markup`<p><b>Effort:</b> ${effort.declared === null ? "none declared" : `${effort.declared} declared`},
        ${effort.inferred ?? "none"} inferred (${effort.reason}). ${effort.isMismatch && badge("warning", "Mismatch")}
        ${effort.signals.length > 0 && markup`<span class="muted">Signals: ${effort.signals.join("; ")}.</span>`}</p>`,
      bullets(fixes.map((fix) => markup`<b>+${fix.points}</b> ${fix.action}${SCORE_WORDING.costOf(fix)}`)),
    ],
    isOpen: skills.length === 1,
  };
}

function judgementPanel({ judgements = [] }: SkillResult, { rules }: RunResult): Panel | undefined {
  if (judgements.length === 0) return undefined;
  const rows = judgements.map(({ rule, status, reason, judge }) => [
    rules[rule]?.question ?? rule,
    status === "pass" ? badge("good", "Yes") : badge(rules[rule]?.severity ?? "warning", "No"),
    reason,
    judge,
  ]);
  const passed = judgements.filter(({ status }) => status === "pass").length;
  return {
    title: "Judged by a model",
    gist: `${figure(passed)} passed and ${figure(judgements.length - passed)} failed`,
    body: table("Answers", ["Question", "Answer", "Reason", "Judge"], rows),
    isOpen: false,
  };
}

function questionPanel(skill: SkillResult, { rules }: RunResult): Panel | undefined {
  if (skill.questions.length === 0) return undefined;
  const items = skill.questions.map(({ rule, passages, unanswered }) => {
    const places = passages.slice(0, PLACES_LISTED).map((passage) => [" ", placeOf(passage, skill)]);
    const more = passages.length - places.length;
    return [
      rules[rule]?.question ?? rule,
      places,
      more > 0 && markup` <span class="muted">and ${more} more</span>`,
      unanswered && markup` <em>${unanswered.message}</em>`,
    ];
  });
  return {
    title: "Open for review",
    gist: `${plural(items.length, "question")}, neither passed nor failed`,
    body: bullets(items),
    isOpen: false,
  };
}
