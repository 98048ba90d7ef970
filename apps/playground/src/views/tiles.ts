import { countOf, labelOf, plural, type HostVerdict, type SkillResult } from "@skillcheck/core";
import { html, type TemplateResult } from "lit-html";
import type { Report } from "../checking/messages.js";
import { DECISION_TONES, type Tone } from "./parts.js";

type Reading = readonly [tone: Tone, value: string, note: string];

/** One figure for each panel, which a click leads to. */
export function tiles(skill: SkillResult, report: Report): TemplateResult {
  const { hosts, install, security } = skill;
  const absent = (pack: string): Reading => [
    "plain",
    "Not checked",
    report.result.packs.includes(pack) ? "no result" : `needs ${pack}`,
  ];
  const unaudited: Reading = security
    ? ["plain", "Not run", report.isLoneFile ? "needs the folder" : "only for skills"]
    : absent("security");
  return html`<div class="tiles">
    ${tile("security", "Security", securityOf(skill, report) ?? absent("security"))}
    ${tile("audit", "Audit", auditOf(skill) ?? unaudited)}
    ${tile("hosts", "Hosts", hosts ? shareOf(hosts, "load it intact") : absent("portability"))}
    ${install && tile("install", "Install", shareOf(install, "install it"))}
    ${tile("score", "Claude Code", scoreOf(skill) ?? absent("claude-code"))}
  </div>`;
}

function tile(id: string, label: string, [tone, value, note]: Reading): TemplateResult {
  function showPanel(): void {
    const details = document.querySelector<HTMLDetailsElement>(`details#${id}`);
    details?.setAttribute("open", "");
    details?.querySelector("summary")?.focus();
    details?.scrollIntoView({ block: "nearest" });
  }
  return html`<button class="tile ${tone}" data-tile=${id} @click=${showPanel}>
    <span class="muted">${label}</span> <b>${value}</b> <span class="muted">${note}</span>
  </button>`;
}

function securityOf({ security }: SkillResult, { isLoneFile, unseenFiles }: Report): Reading | undefined {
  if (!security) return undefined;
  const { decision, complete } = security;
  if (decision === "allow" && unseenFiles.length > 0)
    return ["warning", "Incomplete", `${plural(unseenFiles.length, "file")} not here`];
  const note = complete ? (isLoneFile ? "this file only" : "fully scanned") : "not fully scanned";
  return [DECISION_TONES[decision], labelOf(decision), note];
}

function auditOf({ audit, security }: SkillResult): Reading | undefined {
  if (!audit) return undefined;
  if (audit.status === "fail") return ["error", "Fail", audit.failsOn === "trust" ? "on trust" : "on the spec"];
  if (security?.decision === "review") return ["warning", "Pass", "needs a review"];
  return audit.severe > 0
    ? ["plain", "Pass", `with ${plural(audit.severe, "error")}`]
    : ["good", "Pass", "meets the spec"];
}

function shareOf(verdicts: Readonly<Record<string, HostVerdict>>, note: string): Reading {
  const statuses = Object.values(verdicts).map(({ status }) => status);
  const loading = statuses.filter((status) => status === "loads").length;
  const tone = loading === statuses.length ? "good" : loading === 0 ? "error" : "warning";
  return [tone, `${loading} of ${statuses.length}`, note];
}

/** A low score is no fault, so it gets no colour. */
function scoreOf({ score, findings }: SkillResult): Reading | undefined {
  if (!score) return undefined;
  if (score.unreadable !== undefined) return ["plain", "Not scored", "unreadable"];
  const note = countOf(findings, "error") > 0 ? "but has errors" : "use of features";
  return ["plain", `${score.total} of ${score.max}`, note];
}
