import {
  listed,
  plural,
  type Location,
  type RunResult,
  type SecurityDecision,
  type Severity,
  type SkillResult,
} from "@skillcheck/core";
import { markup, type Content, type Html } from "./html.js";

/** A colour. It is always shown with a label, so no meaning depends on colour alone. */
export type Tone = Severity | "good" | "plain";

export const DECISION_TONES: Record<SecurityDecision, Tone> = { allow: "plain", review: "warning", block: "error" };
/** A list of up to this many entries starts unfolded. */
export const FEW = 10;

export const badge = (tone: Tone, text: Content): Html => markup`<span class="badge ${tone}">${text}</span>`;

/** "3 skills and 1 command". */
export function kindsOf(skills: readonly Pick<SkillResult, "kind">[]): string {
  const counts = (["skill", "command"] as const).flatMap((wanted) => {
    const count = skills.filter(({ kind }) => kind === wanted).length;
    return count > 0 ? plural(count, wanted) : [];
  });
  return listed(counts) || "0 skills";
}

export const onlyOf = <Item>(items: readonly Item[]): Item | undefined => (items.length === 1 ? items[0] : undefined);

/**
 * A path that wraps at its slashes. A right-to-left name is isolated, so that it cannot reorder the names around it.
 */
function pathText(path: string): Content {
  return path
    .split("/")
    .map((name, index) => [
      index > 0 && markup`/<wbr>`,
      /\P{ASCII}/u.test(name) ? markup`<bdi dir="ltr">${name}</bdi>` : name,
    ]);
}

export const pathOf = (path: string): Html => markup`<code class="path">${pathText(path)}</code>`;

/** `file:line`, without the folder of the skill or plugin whose section it stands in. */
export function placeOf({ file, line }: Location, folder?: string, isWholeFile = false): Html {
  const isInside = folder !== undefined && file.startsWith(`${folder}/`);
  return markup`<code class="place">${pathText(isInside ? file.slice(folder.length + 1) : file)}${!isWholeFile && `:${line}`}</code>`;
}

/** The id of a skill's row, whatever the order of the rows. */
export const anchorOf = (skill: SkillResult, { skills }: RunResult): string => `skill-${skills.indexOf(skill)}`;

export function bullets(items: readonly Content[]): Content {
  return items.length > 0 && markup`<ul>${items.map((item) => markup`<li>${item}</li>`)}</ul>`;
}

/**
 * A table whose first column heads its rows. On a narrow screen each row is a block, and its cells carry their headings.
 * A column that is empty throughout is left out.
 */
export function table(label: string, headings: readonly string[], rows: readonly (readonly Content[])[]): Content {
  if (rows.length === 0) return undefined;
  const columns = [...headings.entries()].filter(([column]) => column === 0 || rows.some((row) => row[column]));
  const cellsOf = (row: readonly Content[]): Html[] =>
    columns.map(([column, heading]) =>
      column === 0
        ? markup`<th scope="row">${row[column]}</th>`
        : markup`<td data-heading="${heading}">${row[column]}</td>`,
    );
  return markup`<div class="table" role="group" aria-label="${label}"><table>
    <thead><tr>${columns.map(([, heading]) => markup`<th scope="col">${heading}</th>`)}</tr></thead>
    <tbody>${rows.map((row) => markup`<tr>${cellsOf(row)}</tr>`)}</tbody></table></div>`;
}

/** A control that sets the filter. Like every control it starts disabled, and the page's script enables it. */
export function filterButton(text: string, filter: Readonly<Record<string, string>>): Html {
  return markup`<button type="button" class="link" data-filter="${new URLSearchParams(filter).toString()}" disabled><code>${text}</code></button>`;
}

/** A collapsible part of a report, with a summary in its heading. */
export interface Panel {
  readonly title: Content;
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

/** Some panels in one frame. */
export function card(panels: readonly (Panel | undefined)[], level: 2 | 3): Content {
  const shown = panels.flatMap((each) => (each ? panel(each, level) : []));
  return shown.length > 0 && markup`<div class="card">${shown}</div>`;
}
