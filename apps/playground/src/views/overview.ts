import { labelOf, plural, tallies, visibleLine, type SkillResult } from "@skillcheck/core";
import { html, type TemplateResult } from "lit-html";
import { repeat } from "lit-html/directives/repeat.js";
import type { Playground } from "../playground.js";
import { SKILL_ORDER } from "../ranking.js";
import { badge, below, countedAs, DECISION_TONES, panel } from "./parts.js";

/** A row for each skill, which shows it. */
export function overview(playground: Playground, skills: readonly SkillResult[]): TemplateResult {
  const shown = playground.skill;
  function show({ file }: SkillResult): void {
    playground.showSkill(file);
    document.querySelector(".tiles")?.scrollIntoView({ block: "nearest" });
  }
  const row = (skill: SkillResult): TemplateResult =>
    html`<li>
      <button aria-current=${skill === shown} @click=${() => show(skill)}>
        <span class="who" title=${visibleLine(skill.path)}>
          <b>${visibleLine(skill.name)}</b>
          <span class="muted">${visibleLine(below(playground.workspace.source.name, skill.path))}</span>
        </span>
        <span class="gist">${badgesOf(skill)}</span>
      </button>
    </li>`;
  const rows = html`<ol>
    ${repeat(skills, ({ file }) => file, row)}
  </ol>`;
  return panel("overview", countedAs(skills), SKILL_ORDER, rows, true);
}

export function badgesOf({ findings, security, install = {} }: SkillResult): unknown {
  const dropped = Object.values(install).filter(({ status }) => status === "dropped").length;
  const badges = [
    security && security.decision !== "allow" && badge(DECISION_TONES[security.decision], labelOf(security.decision)),
    ...tallies(findings).map(({ severity, text }) => badge(severity, text)),
    dropped > 0 && badge("plain", `Not installed by ${plural(dropped, "host")}`),
  ].filter(Boolean);
  return badges.length > 0 ? badges : "No findings";
}
