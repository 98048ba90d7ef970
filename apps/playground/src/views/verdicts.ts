import { SCORE_WORDING, figure, plural, visibleLine, type SkillResult } from "@skillcheck/core";
import type { Band } from "@skillcheck/pack-claude-code-extensions";
import type { HostInfo, LoadStatus } from "@skillcheck/pack-portability";
import type { SecurityDecision } from "@skillcheck/pack-security";
import { html, type TemplateResult } from "lit-html";
import { badge, labelOf, panel, type Tone, type View } from "./parts.js";

const DECISION_TONES: Record<SecurityDecision, Tone> = { allow: "plain", review: "warning", block: "error" };
const LOAD_TONES: Record<LoadStatus, Tone> = { loads: "good", degraded: "warning", dropped: "error" };
const BAND_TONES: Record<Band, Tone> = { good: "good", "needs-work": "warning", fix: "warning" };
const ALLOW_NOTE = "Allow means that no rule saw a danger, which is no proof that there is none.";
const MAX_SKIPPED_LISTED = 50;

const bullets = (items: readonly string[]): View =>
  items.length > 0
    ? html`<ul>
        ${items.map((item) => html`<li>${visibleLine(item)}</li>`)}
      </ul>`
    : undefined;

function tile(id: string, label: string, [tone, value, note]: readonly [Tone, string, string]): TemplateResult {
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

export function tiles({ security, hosts, score, findings }: SkillResult, packs: readonly string[]): TemplateResult {
  const absent = (pack: string) =>
    ["plain", "Not checked", packs.includes(pack) ? "no result" : `needs ${pack}`] as const;
  const statuses = Object.values(hosts ?? {}).map(({ status }) => status);
  const loading = statuses.filter((status) => status === "loads").length;
  const decision =
    security &&
    ([
      DECISION_TONES[security.decision],
      labelOf(security.decision),
      security.complete ? "fully scanned" : "not fully scanned",
    ] as const);
  const loads =
    hosts &&
    ([
      loading < statuses.length ? "warning" : "good",
      `${loading} of ${statuses.length}`,
      "load it as written",
    ] as const);
  const hasErrors = findings.some(({ severity }) => severity === "error");
  const points =
    score &&
    (score.unreadable === undefined
      ? ([
          hasErrors ? "plain" : BAND_TONES[score.band],
          `${score.total} of ${score.max}`,
          hasErrors ? "but has errors" : `band: ${labelOf(score.band).toLowerCase()}`,
        ] as const)
      : (["plain", "Not scored", "unreadable"] as const));
  return html`<div class="tiles">
    ${tile("security", "Security", decision ?? absent("security"))}
    ${tile("hosts", "Hosts", loads ?? absent("portability"))}
    ${tile("score", "Claude Code features", points ?? absent("claude-code"))}
  </div>`;
}

export function securityPanel({ security }: SkillResult, note: string | undefined): View {
  if (!security) return undefined;
  const { decision, complete, reasons, coverage } = security;
  const skipped = coverage.skipped
    .toSorted((a, b) => Number(b.incomplete) - Number(a.incomplete))
    .slice(0, MAX_SKIPPED_LISTED)
    .map(({ path, isFolder, detail }) => `Skipped ${path}${isFolder ? "/" : ""}: ${detail}.`);
  const body = html`${bullets(reasons)}
    <p>Scanned ${plural(coverage.files, "file")} and skipped ${figure(coverage.skipped.length)}.</p>
    ${bullets(skipped)}
    <p class="muted">${decision === "allow" ? ALLOW_NOTE : undefined} ${note}</p>`;
  const gist = [badge(DECISION_TONES[decision], labelOf(decision)), `Coverage ${complete ? "complete" : "incomplete"}`];
  return panel("security", "Security", gist, body, decision !== "allow");
}

export function hostPanel({ hosts }: SkillResult, known: readonly HostInfo[]): View {
  return (
    hosts &&
    verdictPanel(hosts, known, { id: "hosts", title: "Hosts", success: "Loads as written", label: "Verdicts by host" })
  );
}

export function installPanel({ install }: SkillResult, known: readonly HostInfo[]): View {
  const wording = {
    id: "install",
    title: "Installed as a plugin",
    success: "Arrives",
    label: "Install verdicts by host",
  };
  return install && verdictPanel(install, known, wording);
}

function verdictPanel(
  hosts: NonNullable<SkillResult["hosts"]>,
  known: readonly HostInfo[],
  wording: Readonly<Record<"id" | "title" | "success" | "label", string>>,
): View {
  const failing = Object.values(hosts).filter(({ status }) => status !== "loads").length;
  const rows = Object.entries(hosts).map(([id, { status, reason = "", sees }]) => {
    const { name = id, version } = known.find((host) => host.id === id) ?? {};
    const seen = sees === undefined ? "" : ` It sees ${sees === "" ? "no description" : `"${sees}"`}.`;
    return html`<tr data-host=${id}>
      <th scope="row">${name} <span class="muted">${version}</span></th>
      <td>${badge(LOAD_TONES[status], labelOf(status))}</td>
      <td>${visibleLine(reason && `${reason.charAt(0).toUpperCase()}${reason.slice(1)}.${seen}`)}</td>
    </tr>`;
  });
  const gist = `${wording.success} on ${rows.length - failing} of ${plural(rows.length, "host")}`;
  return panel(
    wording.id,
    wording.title,
    gist,
    html`<table aria-label=${wording.label}>
      ${rows}
    </table>`,
    failing > 0,
  );
}

export function scorePanel(skill: SkillResult): View {
  const { score } = skill;
  if (!score) return undefined;
  const { total, max, band, criteria, effort, fixes, unreadable } = score;
  if (unreadable !== undefined)
    return panel("score", SCORE_WORDING.title, "Not scored", html`<p>${visibleLine(unreadable)}</p>`, false);
  const rows = criteria.map(
    ({ name, points, max: most, notes }) =>
      html`<tr>
        <th scope="row">${labelOf(name)}</th>
        <td>${points}/${most}</td>
        <td>${notes.map((note) => html`<p>${visibleLine(note)}</p>`)}</td>
      </tr>`,
  );
  const efforts = `${effort.declared ?? "none"} declared, ${effort.inferred ?? "none"} inferred (${effort.reason}).`;
  const body = html`<p>${SCORE_WORDING.meaning} <b>${SCORE_WORDING.errorsOf(skill)}</b></p>
    <table aria-label="Score by criterion">
      ${rows}
    </table>
    <p><b>Effort:</b> ${visibleLine(efforts)}</p>
    ${bullets(fixes.map((fix) => `+${fix.points} ${fix.action}${SCORE_WORDING.costOf(fix)}`))}`;
  return panel(
    "score",
    SCORE_WORDING.title,
    [badge(BAND_TONES[band], labelOf(band)), `${total} of ${max} points`],
    body,
    false,
  );
}
