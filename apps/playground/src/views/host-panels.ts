import {
  labelOf,
  plural,
  SCORE_WORDING,
  visibleLine,
  type HostInfo,
  type LoadStatus,
  type SkillResult,
} from "@skillcheck/core";
import { html } from "lit-html";
import { badge, bullets, panel, type Tone, type View } from "./parts.js";

const LOAD_TONES: Record<LoadStatus, Tone> = { loads: "good", degraded: "warning", dropped: "error" };

export function hostPanel({ hosts }: SkillResult, known: readonly HostInfo[]): View {
  const wording = { id: "hosts", title: "Hosts", success: "Loads", gist: "Loads as written" };
  return hosts && verdictPanel(hosts, known, wording);
}

export function installPanel({ install }: SkillResult, known: readonly HostInfo[]): View {
  const wording = { id: "install", title: "Installed as a plugin", success: "Arrives", gist: "Arrives" };
  return install && verdictPanel(install, known, wording);
}

/** A file's name at the start keeps its case. */
const capitalised = (clause: string): string => clause.replace(/^[a-z](?=[a-z']* )/, (first) => first.toUpperCase());

function verdictPanel(
  hosts: NonNullable<SkillResult["hosts"]>,
  known: readonly HostInfo[],
  wording: Readonly<Record<"id" | "title" | "success" | "gist", string>>,
): View {
  const failing = Object.values(hosts).filter(({ status }) => status !== "loads").length;
  const rows = Object.entries(hosts).map(([id, { status, reason = "", sees }]) => {
    const { name = id, version } = known.find((host) => host.id === id) ?? {};
    const seen = sees === undefined ? "" : ` It sees ${sees === "" ? "no description" : `"${sees}"`}.`;
    return html`<tr data-host=${id}>
      <th scope="row">${name} <span class="muted">${version}</span></th>
      <td>${badge(LOAD_TONES[status], status === "loads" ? wording.success : labelOf(status))}</td>
      <td>${visibleLine(reason && `${capitalised(reason)}.${seen}`)}</td>
    </tr>`;
  });
  const gist = `${wording.gist} on ${rows.length - failing} of ${plural(rows.length, "host")}`;
  return panel(
    wording.id,
    wording.title,
    gist,
    html`<table class="verdicts" aria-label=${wording.title}>
      ${rows}
    </table>`,
    failing > 0,
  );
}

export function scorePanel(skill: SkillResult): View {
  const { score } = skill;
  if (!score) return undefined;
  const { total, max, criteria, effort, fixes, unreadable } = score;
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
    <table class="verdicts" aria-label="Score by criterion">
      ${rows}
    </table>
    <p><b>Effort:</b> ${visibleLine(efforts)}</p>
    ${bullets(fixes.map((fix) => `+${fix.points} ${fix.action}${SCORE_WORDING.costOf(fix)}`))}`;
  return panel("score", SCORE_WORDING.title, `${total} of ${max} points`, body, false);
}
