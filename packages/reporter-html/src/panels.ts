import { figure, gapsFirst, labelOf, plural, type RunResult, type SkillResult } from "@skillcheck/core";
import { capabilityPanel } from "./capabilities.js";
import { verdictPanel } from "./hosts.js";
import { markup } from "./html.js";
import { badge, bullets, DECISION_TONES, pathOf, placeOf, table, type Panel } from "./parts.js";
import { scorePanel } from "./scores.js";

const PLACES_LISTED = 4;

/**
 * A panel for each thing that the packs and the audit added to a skill's result, the most important first. The score is
 * left out where it already stands above the findings.
 */
export function panelsOf(skill: SkillResult, result: RunResult, leadsWithScore: boolean): Panel[] {
  return [
    securityPanel(skill),
    capabilityPanel(skill),
    verdictPanel(skill, "hosts"),
    verdictPanel(skill, "install"),
    suppressedPanel(skill),
    leadsWithScore ? undefined : scorePanel(skill, result.skills.length === 1),
    judgementPanel(skill, result),
    questionPanel(skill, result),
  ].filter((each) => each !== undefined);
}

function securityPanel({ security, audit }: SkillResult): Panel | undefined {
  if (!security) return undefined;
  const { decision, complete, reasons, coverage } = security;
  const { files, bytes, limits, skipped } = coverage;

  const rows = gapsFirst(skipped).map(({ path, isFolder, detail, incomplete }) => [
    pathOf(isFolder ? `${path}/` : path),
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
      table("Skipped files", ["Skipped", "Why", "Leaves a gap"], rows),
    ],
    isOpen: audit !== undefined || decision !== "allow",
  };
}

function suppressedPanel(skill: SkillResult): Panel | undefined {
  const rows = (skill.suppressed ?? []).map((finding) => [
    markup`${finding.message}<p class="where">${placeOf(finding, skill.path)} <code>${finding.rule}</code></p>`,
    badge(finding.severity, labelOf(finding.severity)),
    finding.reason ?? "None given",
  ]);
  if (rows.length === 0) return undefined;
  return {
    title: "Suppressed by comments",
    gist: plural(rows.length, "finding"),
    body: table("Suppressed findings", ["Finding", "Severity", "Reason"], rows),
    isOpen: true,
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
    const places = passages.slice(0, PLACES_LISTED).map((passage) => [" ", placeOf(passage, skill.path)]);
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
