import { listed, plural, type Finding, type Location, type Severity, type SkillResult } from "@skillcheck/core";
import { markup, type Content, type Html } from "./html.js";

/** A colour. It is always shown with a label, so no meaning depends on colour alone. */
export type Tone = Severity | "good" | "plain";

export const SEVERITIES: readonly Severity[] = ["error", "warning", "suggestion"];

export const badge = (tone: Tone, text: Content): Html => markup`<span class="badge ${tone}">${text}</span>`;

/** "needs-work" as "Needs work". */
export const labelOf = (id: string): string => id.charAt(0).toUpperCase() + id.slice(1).replaceAll("-", " ");

/** The severities that occur, worst first, each with its count in words. */
export function tallies(findings: readonly Finding[]): { severity: Severity; text: string }[] {
  return SEVERITIES.flatMap((severity) => {
    const count = findings.filter((finding) => finding.severity === severity).length;
    return count > 0 ? [{ severity, text: plural(count, severity) }] : [];
  });
}

export const tallyOf = (findings: readonly Finding[]): string =>
  listed(tallies(findings).map(({ text }) => text)) || "No findings";

/** `file:line`, without the folder of the skill whose section it stands in. */
export function placeOf({ file, line }: Location, skill?: SkillResult): Html {
  const isInside = skill && file.startsWith(`${skill.path}/`);
  return markup`<code class="place">${isInside ? file.slice(skill.path.length + 1) : file}:${line}</code>`;
}

export function bullets(items: readonly Content[]): Content {
  return items.length > 0 && markup`<ul>${items.map((item) => markup`<li>${item}</li>`)}</ul>`;
}

/** A table whose first column heads its rows. Where it is too wide it scrolls, also by keyboard. */
export function table(label: string, headings: readonly string[], rows: readonly (readonly Content[])[]): Html {
  const rowOf = ([first, ...rest]: readonly Content[]): Html =>
    markup`<tr><th scope="row">${first}</th>${rest.map((cell) => markup`<td>${cell}</td>`)}</tr>`;
  return markup`<div class="scroll" role="group" aria-label="${label}" tabindex="0"><table>
    <thead><tr>${headings.map((heading) => markup`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${rows.map(rowOf)}</tbody></table></div>`;
}

/** A collapsible part of a report, with a summary in its heading. */
export interface Panel {
  readonly title: string;
  readonly gist: Content;
  readonly body: Content;
  /** Whether it needs attention, and so starts unfolded. */
  readonly isOpen: boolean;
}

export function panel({ title, gist, body, isOpen }: Panel, level: 2 | 3): Html {
  return markup`<details class="panel"${isOpen && markup` open`}>
    <summary><h${level}>${title}</h${level}><span class="gist">${gist}</span></summary>
    <div class="body">${body}</div></details>`;
}
