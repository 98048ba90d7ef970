import { allFindings, figure, plural, visibleLine, type Finding, type SkillResult } from "@skillcheck/core";
import { html, type TemplateResult } from "lit-html";
import type { Report } from "../checking/messages.js";
import type { Playground } from "../playground.js";
import { findingList } from "./findings.js";
import { labelOf, panel, tallyOf, thenFocusResults, worstOf, type View } from "./parts.js";
import { hostPanel, installPanel, scorePanel, securityPanel, tiles } from "./verdicts.js";

const ARCHIVE_NOTE = "An archive is judged as it was dropped too, so an edit here cannot lower its decision.";

export function results(playground: Playground): TemplateResult {
  const { report, skill, failure, isBusy } = playground;
  const spoken = report && skill && !isBusy ? `${visibleLine(skill.name)}: ${tallyOf(skill.findings)}` : "";
  return html`<section id="results" aria-label="Results" aria-busy=${isBusy} tabindex="-1">
      ${report && skill ? checked(playground, report, skill) : unchecked(playground, isBusy ? undefined : failure)}
    </section>
    <p class="spoken" role="status">${spoken}</p>`;
}

function unchecked(playground: Playground, failure: string | undefined): TemplateResult {
  if (failure === undefined) return html`<div class="verdict plain"><h2>Checking…</h2></div>`;
  return html`<div id="failure" class="verdict error" role="alert">
    <div>
      <h2>Not checked</h2>
      <p>${visibleLine(failure)}</p>
    </div>
    <button @click=${thenFocusResults(() => playground.check())}>Try again</button>
  </div>`;
}

function checked(playground: Playground, { result, beside }: Report, skill: SkillResult): TemplateResult {
  const { safeFixCount, offer, workspace } = playground;
  const { findings, security, suppressed = [] } = skill;
  const worst = worstOf(findings);
  const isDoubted = security !== undefined && security.decision !== "allow";
  const tone = security?.decision === "block" ? "error" : isDoubted && worst !== "error" ? "warning" : worst;
  const doubt = isDoubted && findings.length === 0 ? `, but the security decision is ${security.decision}` : "";

  function further(id: string, title: string, list: readonly Finding[], isOpen: boolean): View {
    return list.length > 0 ? panel(id, title, tallyOf(list), findingList(playground, list), isOpen) : undefined;
  }

  return html`<div class="verdict ${tone}">
      <div>
        <h2>${labelOf(tallyOf(findings))}${doubt}</h2>
        <p><b>${visibleLine(skill.name)}</b> <span class="muted">${scopeOf(playground, { result, beside })}</span></p>
      </div>
      <button class="primary" ?hidden=${safeFixCount === 0} @click=${thenFocusResults(() => playground.fixAll())}>
        Apply all safe fixes (${figure(safeFixCount)})
      </button>
    </div>
    ${tiles(skill, result.packs)}
    <div id="findings">${findingList(playground, findings)}</div>
    ${further(
      "silenced",
      "Silenced by the skill's comments",
      suppressed,
      suppressed.some(({ risk }) => risk),
    )}
    ${further("beside", "Outside the skills", [...result.findings, ...beside], true)}
    ${securityPanel(skill, workspace.source.kind === "archive" ? ARCHIVE_NOTE : undefined)}
    ${hostPanel(skill, offer?.hosts ?? [])} ${installPanel(skill, offer?.hosts ?? [])} ${scorePanel(skill)}
    ${questionPanel(skill, result.rules)}`;
}

/** The summary's remark on how much was checked. */
function scopeOf({ workspace }: Playground, { result }: Report): string {
  if (workspace.source.kind === "text") return "has no folder here, so the files that it names go unchecked.";
  if (result.skills.length === 1) return `in ${visibleLine(workspace.source.name)}`;
  const blocked = result.skills.filter(({ security }) => security?.decision === "block").length;
  const total = `${tallyOf(allFindings(result))} in all${blocked > 0 ? `; ${figure(blocked)} blocked` : ""}`;
  return `is one of ${plural(result.skills.length, "skill")}, with ${total}.`;
}

function questionPanel({ questions }: SkillResult, rules: Report["result"]["rules"]): View {
  if (questions.length === 0) return undefined;
  const items = questions.map(({ rule }) => html`<li>${rules[rule]?.question ?? rule}</li>`);
  const gist = `${plural(items.length, "question")}, neither passed nor failed`;
  return panel(
    "questions",
    "Open for review",
    gist,
    html`<ul>
      ${items}
    </ul>`,
    false,
  );
}
