import { figure, visibleLine, type Finding } from "@skillcheck/core";
import { html, type TemplateResult } from "lit-html";
import { fixLabel } from "../editor/editor.js";
import type { Playground } from "../playground.js";
import { badge, below, labelOf, SEVERITIES, thenFocusResults, type View } from "./parts.js";

/** The most findings to show, since the list is redrawn on each keystroke. */
const MAX_LISTED = 300;

/** The most severe come first. */
export function findingList(playground: Playground, findings: readonly Finding[]): TemplateResult {
  const sorted = SEVERITIES.flatMap((severity) => findings.filter((finding) => finding.severity === severity));
  const more = sorted.length - MAX_LISTED;
  return html`${sorted.slice(0, MAX_LISTED).map((finding) => card(playground, finding))}
  ${more > 0 ? html`<p class="muted">${figure(more)} more are marked in the editor, and listed as these are mended.</p>` : undefined}`;
}

function card(playground: Playground, finding: Finding): TemplateResult {
  const { rule, severity, message, help, risk, file, line, column } = finding;
  const why = playground.report?.result.rules[rule]?.why;
  const place = `${visibleLine(below(playground.skill?.path, file))}:${line}:${column}`;
  const link = playground.workspace.has(file)
    ? html`<button class="link place" title="Show in the editor" @click=${() => playground.reveal(finding)}>
        ${place}
      </button>`
    : html`<code class="place">${place}</code>`;
  return html`<article class="finding ${severity}" data-severity=${severity} data-file=${file}>
    <p class="headline">${badge(severity, labelOf(severity))} <span class="message">${visibleLine(message)}</span></p>
    <p class="where">${link} <code class="rule">${rule}</code> ${risk && html`<span>${risk} risk</span>`}</p>
    <p>${visibleLine(help)}</p>
    ${why && html`<p class="muted why">${why}</p>`} ${fixButton(playground, finding)}
  </article>`;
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
