import {
  allFindings,
  figure,
  groupBy,
  labelOf,
  plural,
  SEVERITIES,
  type Finding,
  type RunResult,
} from "@skillcheck/core";
import { capabilitiesOf } from "./capabilities.js";
import { markup, type Content, type Html } from "./html.js";
import { badge, filterButton, table, type Panel } from "./parts.js";

const packOf = (rule: string): string => rule.slice(0, rule.lastIndexOf("/"));
const rulesOf = (findings: readonly Finding[]): string[] => [...new Set(findings.map(({ rule }) => rule))].sort();
const options = (values: Iterable<string>): Content => [...values].map((value) => markup`<option>${value}</option>`);

/** The filter controls. They start hidden and the page's script reveals them, since they do not work without it. */
export function filters(result: RunResult): Html {
  const rules = rulesOf(allFindings(result));
  const toggles = SEVERITIES.map(
    (severity) => markup`<label><input type="checkbox" name="severity" value="${severity}" checked>
      ${labelOf(severity)}s <span class="muted">${figure(result.summary[`${severity}s`])}</span></label>`,
  );
  const hasCapabilities = capabilitiesOf(result).length > 0;
  return markup`<form id="filters" role="search" autocomplete="off" hidden>
    <div role="group" aria-label="Severity">${toggles}</div>
    <select name="rule" aria-label="Pack or rule"><option value="">All rules</option>
    <optgroup label="Packs">${options(new Set(rules.map(packOf)))}</optgroup>
    <optgroup label="Rules">${options(rules)}</optgroup></select>
    <input type="search" name="text" aria-label="Filter by text"
    placeholder="Skill, ${hasCapabilities ? "capability" : "rule"}, file or text">
    <button type="reset">Reset</button></form>
    <p id="shown" class="muted" role="status"></p>`;
}

/** A row for each rule and severity, which sets the filter to just its findings. */
export function rulePanel(result: RunResult): Panel | undefined {
  const findings = allFindings(result);
  if (findings.length === 0) return undefined;
  const rows = SEVERITIES.flatMap((severity) => {
    const ofSeverity = findings.filter((finding) => finding.severity === severity);
    return [...groupBy(ofSeverity, ({ rule }) => rule)]
      .sort(([, a], [, b]) => b.length - a.length)
      .map(([rule, { length: count }]) => [
        filterButton(rule, { rule, severity }),
        badge(severity, labelOf(severity)),
        markup`<span class="word">${figure(count)}</span>`,
        result.rules[rule]?.summary,
      ]);
  });
  const title = "Findings by rule";
  const body = table(title, ["Rule", "Severity", "Findings", "What it asks for"], rows);
  return { title, gist: plural(rulesOf(findings).length, "rule"), body, isOpen: false };
}
