import type { RunResult, SkillResult } from "@skillcheck/core";
import { findingList, partialNote } from "../findings.js";
import { markup, type Content, type Html } from "../html.js";
import { panelsOf } from "../panels.js";
import { anchorOf, badge, bullets, FEW, panel, pathOf } from "../parts.js";
import { scorePanel } from "../scores.js";
import { isUpdate } from "../update/changes.js";
import { COLUMNS, type Column } from "./columns.js";
import type { Order } from "./order.js";

/** A row for each skill, which unfolds to its findings and panels. A column that is empty throughout is left out. */
export function skillList(result: RunResult, { skills, statement }: Order, leadsWithScore: boolean): Content {
  if (skills.length === 0) return undefined;
  const columns = Object.values<Column>(COLUMNS).filter(({ weightOf }) => skills.some(weightOf));
  const sortButton = (heading: string): Html =>
    markup`<button type="button" aria-pressed="false" disabled>${heading}</button>`;
  return markup`<p id="order" class="muted"><span role="status">${statement}</span>
    <button type="button" class="link" hidden>Restore the order</button></p>
    <div class="card"><div id="columns" role="group" aria-label="Sort by">
    ${["Skill", ...columns.map(({ heading }) => heading)].map(sortButton)}</div>
    <div id="skills">${skills.map((skill) => skillRow(skill, columns, result, leadsWithScore))}</div></div>`;
}

function startsOpen(skill: SkillResult, result: RunResult): boolean {
  return result.skills.length <= FEW && skill.findings.length > 0 && !isUpdate(result);
}

function skillRow(skill: SkillResult, columns: readonly Column[], result: RunResult, leadsWithScore: boolean): Html {
  const { name, path, kind, findings, audit } = skill;
  const cells = columns.map(({ weightOf, cellOf }) => {
    const weight = weightOf(skill);
    return markup`<span data-weight="${weight}">${weight > 0 && cellOf(skill)}</span>`;
  });
  const score = leadsWithScore && scorePanel(skill, true);
  return markup`<details class="skill" id="${anchorOf(skill, result)}"${startsOpen(skill, result) && markup` open`}>
    <summary><span class="identity"><b>${name}</b> ${kind === "command" && badge("plain", "Command")}
    ${pathOf(path)}</span><span class="cells">${cells}</span></summary>
    <div class="body">${score && panel(score, 3)}${bullets(audit?.reasons ?? [])}${partialNote(skill)}
    ${findingList(findings, result, path)}
    ${panelsOf(skill, result, leadsWithScore).map((each) => panel(each, 3))}</div></details>`;
}
