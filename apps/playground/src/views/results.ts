import { countOf, plural, tallyOf, visibleLine, type Finding, type SkillResult } from "@skillcheck/core";
import { html, type TemplateResult } from "lit-html";
import type { Report } from "../checking/messages.js";
import type { Playground } from "../playground.js";
import { findingList, placeLink, ruleLink } from "./findings.js";
import { hostPanel, installPanel, scorePanel } from "./host-panels.js";
import { badgesOf, overview } from "./overview.js";
import { badge, panel, worstOf, type View } from "./parts.js";
import { tiles } from "./tiles.js";
import { auditPanel, capabilityPanel, pluginPanel, securityPanel } from "./trust-panels.js";

const MAX_PLACES_OF_QUESTION = 3;

export function results(playground: Playground): TemplateResult {
  const { report, refusal, isBusy } = playground;
  return html`<section id="results" aria-label="Results" aria-busy=${isBusy} tabindex="-1">
    ${report && refusal === undefined ? checked(playground, report) : undefined}
  </section>`;
}

function checked(playground: Playground, report: Report): unknown[] {
  const { skills, findings, plugins = [] } = report.result;
  const { skill } = playground;
  const isSeveral = skills.length > 1;
  const hasErrors = countOf(findings, "error") > 0;
  // The list stays folded where it would push a graver skill out of sight.
  const isOpen = hasErrors ? countOf(skills[0]?.findings ?? [], "error") === 0 : !isSeveral;
  const outside = findingPanel(playground, "beside", "Outside the skills", findings, isOpen);
  const doubted = plugins.filter(({ security }) => security.decision !== "allow");
  const allowed = plugins.filter(({ security }) => security.decision === "allow");
  const isOutsideFirst = isSeveral || hasErrors;
  return [
    isSeveral ? overview(playground, skills) : undefined,
    doubted.map((plugin) => pluginPanel(playground, plugin)),
    isOutsideFirst ? outside : undefined,
    skill && (isOutsideFirst || doubted.length > 0) ? heading(skill) : undefined,
    skill && tiles(skill, report),
    html`<div id="findings">${findingList(playground, skill?.findings ?? [])}</div>`,
    isOutsideFirst ? undefined : outside,
    skill && panelsOf(playground, skill, report),
    allowed.map((plugin) => pluginPanel(playground, plugin)),
  ];
}

function heading(skill: SkillResult): TemplateResult {
  return html`<div class="subject">
    <h2>${visibleLine(skill.name)}</h2>
    <span class="gist">${badgesOf(skill)}</span>
  </div>`;
}

function panelsOf(playground: Playground, skill: SkillResult, report: Report): View[] {
  const { suppressed = [] } = skill;
  const hosts = playground.offer?.hosts ?? [];
  const hidesDanger = suppressed.some(({ risk }) => risk);
  return [
    findingPanel(playground, "silenced", "Silenced by the skill's comments", suppressed, hidesDanger),
    securityPanel(skill, report.unseenFiles, playground.workspace.source),
    auditPanel(skill, playground.workspace.source),
    capabilityPanel(playground, skill),
    hostPanel(skill, hosts),
    installPanel(skill, hosts),
    scorePanel(skill),
    questionPanel(playground, skill, report),
  ];
}

function findingPanel(
  playground: Playground,
  id: string,
  title: string,
  findings: readonly Finding[],
  isOpen: boolean,
): View {
  if (findings.length === 0) return undefined;
  return panel(id, title, badge(worstOf(findings), tallyOf(findings)), findingList(playground, findings), isOpen);
}

function questionPanel(playground: Playground, { questions }: SkillResult, { result }: Report): View {
  if (questions.length === 0) return undefined;
  const items = questions.map(({ rule, passages }) => {
    const more = passages.length - MAX_PLACES_OF_QUESTION;
    return html`<li>
      <p>${result.rules[rule]?.question}</p>
      <p class="where">
        ${passages.slice(0, MAX_PLACES_OF_QUESTION).map((passage) => placeLink(playground, passage))}
        ${more > 0 ? html`<span>and ${plural(more, "other place")}</span>` : undefined} ${ruleLink(playground, rule)}
      </p>
    </li>`;
  });
  const gist = `${plural(items.length, "question")}, neither passed nor failed`;
  const body = html`<ul class="spaced">
    ${items}
  </ul>`;
  return panel("questions", "Open for review", gist, body, false);
}
