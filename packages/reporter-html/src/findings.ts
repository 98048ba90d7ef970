import { allFindings, figure, type Excerpt, type Finding, type RunResult, type SkillResult } from "@skillcheck/core";
import { markup, type Content, type Html } from "./html.js";
import { badge, labelOf, placeOf, SEVERITIES } from "./parts.js";

const packOf = ({ rule }: Finding): string => rule.slice(0, rule.lastIndexOf("/"));

export function findingList(findings: readonly Finding[], result: RunResult, skill?: SkillResult): Content {
  return SEVERITIES.flatMap((severity) =>
    findings.filter((finding) => finding.severity === severity).map((finding) => card(finding, result, skill)),
  );
}

function card(finding: Finding, { rules }: RunResult, skill: SkillResult | undefined): Html {
  const { severity, rule, message, help, excerpt, risk, hosts = {} } = finding;
  const why = rules[rule]?.why;
  const affected = Object.entries(hosts).map(([id, status]) => `${id} (${status})`);
  return markup`<article class="finding ${severity}" data-severity="${severity}" data-pack="${packOf(finding)}">
    <p class="message">${badge(severity, labelOf(severity))} ${finding.isNew && [badge("plain", "New"), " "]}${message}</p>
    <p class="where">${placeOf(finding, skill)} <code>${rule}</code> ${risk && markup`<span>${risk} risk</span>`}</p>
    ${excerpt && frame(finding, excerpt)}
    <dl><dt>Fix</dt><dd>${help}</dd>
    ${why && markup`<dt>Why</dt><dd class="muted">${why}</dd>`}
    ${affected.length > 0 && markup`<dt>Hosts</dt><dd class="muted">${affected.join(", ")}</dd>`}</dl></article>`;
}

function frame({ line, column, endLine, endColumn }: Finding, excerpt: Excerpt): Html {
  // Each tab becomes one space, so that the finding's columns still line up.
  const text = excerpt.text.replaceAll("\t", " ");
  const from = column - excerpt.column;
  const to = endLine === line ? endColumn - excerpt.column : text.length;
  const source = markup`${text.slice(0, from)}<mark>${text.slice(from, to)}</mark>${text.slice(to)}`;
  return markup`<pre><span aria-hidden="true">${line}</span><code>${excerpt.column > 1 && "…"}${source}</code></pre>`;
}

/** The filter controls. They start hidden and the page's script reveals them, since they do not work without it. */
export function filters(result: RunResult): Html {
  const findings = allFindings(result);
  const packs = [...new Set(findings.map(packOf))].sort();
  const toggles = SEVERITIES.map(
    (severity) => markup`<label><input type="checkbox" name="severity" value="${severity}" checked>
      ${labelOf(severity)}s <span class="muted">${figure(result.summary[`${severity}s`])}</span></label>`,
  );
  return markup`<form id="filters" role="search" autocomplete="off" hidden>
    <div role="group" aria-label="Severity">${toggles}</div>
    <select name="pack" aria-label="Pack"><option value="">All packs</option>
    ${packs.map((pack) => markup`<option>${pack}</option>`)}</select>
    <input type="search" name="text" aria-label="Filter by text" placeholder="Filter by skill, rule, file or text">
    <button type="reset">Reset</button></form>
    <p id="shown" class="muted" role="status"></p>`;
}
