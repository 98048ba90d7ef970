import {
  figure,
  listed,
  visibleLine,
  worstSeverityOf,
  type Finding,
  type SecurityDecision,
  type Severity,
  type SkillResult,
} from "@skillcheck/core";
import { html, nothing, type TemplateResult } from "lit-html";

// lit-html sets a value as text and never as markup. What comes from a skill also goes through `visibleLine`.

export type View = TemplateResult | undefined;
export type Tone = Severity | "good" | "plain";

export const DECISION_TONES: Record<SecurityDecision, Tone> = { allow: "plain", review: "warning", block: "error" };

export const badge = (tone: Tone, text: string): TemplateResult => html`<span class="badge ${tone}">${text}</span>`;

export function worstOf(findings: readonly Finding[]): Tone {
  return worstSeverityOf(findings) ?? "good";
}

/** "3 skills", or "3 skills and commands". */
export function countedAs(skills: readonly SkillResult[]): string {
  const kinds = (["skill", "command"] as const).filter((kind) => skills.some((skill) => skill.kind === kind));
  return `${figure(skills.length)} ${listed(kinds.map((kind) => `${kind}s`))}`;
}

/** A path as it reads from inside a folder. */
export const below = (folder: string | undefined, file: string): string =>
  folder !== undefined && file.startsWith(`${folder}/`) ? file.slice(folder.length + 1) : file;

export function bullets(items: readonly string[]): View {
  if (items.length === 0) return undefined;
  return html`<ul>
    ${items.map((item) => html`<li>${visibleLine(item)}</li>`)}
  </ul>`;
}

export function panel(
  id: string | undefined,
  title: string,
  gist: unknown,
  body: unknown,
  isOpen: boolean,
): TemplateResult {
  return html`<details id=${id ?? nothing} class="card" ?open=${isOpen}>
    <summary>
      <h2>${title}</h2>
      <span class="gist">${gist}</span>
    </summary>
    <div class="body">${body}</div>
  </details>`;
}

/** For a button that its own action removes, which would otherwise lose the keyboard focus. */
export function thenFocusResults(act: () => void): () => void {
  return () => {
    act();
    document.getElementById("results")?.focus({ preventScroll: true });
  };
}
