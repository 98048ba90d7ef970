import { errorsFirst, figure, labelOf, visibleLine, type Finding, type Location } from "@skillcheck/core";
import { html, type TemplateResult } from "lit-html";
import { fixLabel } from "../editor/editor.js";
import type { Playground } from "../playground.js";
import { badge, below, thenFocusResults, type View } from "./parts.js";

/** The most findings to show, since the list is redrawn on each keystroke. */
const MAX_LISTED = 300;

export function findingList(playground: Playground, findings: readonly Finding[]): TemplateResult {
  const sorted = errorsFirst(findings);
  const more = sorted.length - MAX_LISTED;
  return html`${sorted.slice(0, MAX_LISTED).map((finding) => card(playground, finding))}
  ${more > 0 ? html`<p class="muted">${figure(more)} more are marked in the editor, and listed as these are mended.</p>` : undefined}`;
}

function card(playground: Playground, finding: Finding): TemplateResult {
  const { rule, severity, message, help, risk, file } = finding;
  const why = playground.report?.result.rules[rule]?.why;
  return html`<article class="finding ${severity}" data-severity=${severity} data-file=${file}>
    <p class="headline">${badge(severity, labelOf(severity))} <span class="message">${visibleLine(message)}</span></p>
    <p class="where">
      ${placeLink(playground, finding)} ${ruleLink(playground, rule)} ${risk && html`<span>${risk} risk</span>`}
    </p>
    <p>${visibleLine(help)}</p>
    ${why && html`<p class="muted why">${why}</p>`} ${fixButton(playground, finding)}
  </article>`;
}

export function placeLink(playground: Playground, location: Location): TemplateResult {
  const { skill, workspace } = playground;
  const { file, line, column } = location;
  const name = visibleLine(below(workspace.source.name, below(skill?.path, file)));
  if (!workspace.has(file)) return html`<code class="place"><bdi>${name}</bdi>${line > 1 ? `:${line}` : ""}</code>`;
  return html`<button class="link place" title="Show in the editor" @click=${() => playground.reveal(location)}>
    <bdi>${name}</bdi>:${line}:${column}
  </button>`;
}

export function ruleLink(playground: Playground, rule: string): TemplateResult {
  return html`<button class="link rule" title="Explain this rule" @click=${() => playground.explain(rule)}>
    ${rule}
  </button>`;
}

function fixButton(playground: Playground, finding: Finding): View {
  if (!finding.fix || !playground.canFix(finding)) return undefined;
  const hint = finding.fix.safety === "safe" ? "It cannot change what you meant." : "It may change what you meant.";
  return html`<button
    class="fix"
    title=${hint}
    aria-disabled=${playground.isBusy}
    @click=${thenFocusResults(() => playground.fix(finding))}
  >
    Fix: ${fixLabel(finding.fix)}
  </button>`;
}
