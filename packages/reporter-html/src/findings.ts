import {
  errorsFirst,
  labelOf,
  plural,
  type Excerpt,
  type Finding,
  type RunResult,
  type SkillResult,
} from "@skillcheck/core";
import { markup, type Content, type Html } from "./html.js";
import { badge, placeOf } from "./parts.js";

export function findingList(findings: readonly Finding[], result: RunResult, folder?: string): Content {
  const sorted = errorsFirst(findings);
  return sorted.map((finding, index) => findingCard(finding, result, folder, sorted[index - 1]?.rule === finding.rule));
}

export function partialNote({ obstacle, skippedRules }: SkillResult): Content {
  if (!obstacle) return undefined;
  const skipped = skippedRules.length > 0 && ` ${plural(skippedRules.length, "rule")} did not run.`;
  return markup`<p class="muted">This skill could not be checked in full.${skipped}</p>`;
}

/** A repeat of the rule above it shows its "Why" only where the filter hides that one. */
function findingCard(finding: Finding, { rules }: RunResult, folder: string | undefined, isRepeat: boolean): Html {
  const { severity, rule, message, help, excerpt, risk, hosts = {} } = finding;
  const isWholeFile = !excerpt && finding.line === 1;
  const why = rules[rule]?.why;
  const affected = Object.entries(hosts).map(([id, status]) => `${id} (${status})`);
  return markup`<article class="finding ${severity}${isRepeat && " repeat"}" data-severity="${severity}" data-rule="${rule}">
    <p class="message">${badge(severity, labelOf(severity))} ${finding.isNew && [badge("plain", "New"), " "]}${message}</p>
    <p class="where">${placeOf(finding, folder, isWholeFile)} <code>${rule}</code> ${risk && markup`<span>${risk} risk</span>`}</p>
    ${excerpt && frame(finding, excerpt)}
    <dl><dt>Fix</dt><dd>${help}</dd>
    ${why && markup`<dt class="why">Why</dt><dd class="why muted">${why}</dd>`}
    ${affected.length > 0 && markup`<dt>Hosts</dt><dd class="muted">${affected.join(", ")}</dd>`}</dl></article>`;
}

function frame({ line, column, endLine, endColumn }: Finding, excerpt: Excerpt): Html {
  // Each tab becomes one space, so that the finding's columns still line up.
  const text = excerpt.text.replaceAll("\t", " ");
  const from = column - excerpt.column;
  const to = endLine === line ? endColumn - excerpt.column : text.length;
  const source = markup`${text.slice(0, from)}<mark>${text.slice(from, to)}</mark>${text.slice(to)}`;
  return markup`<pre><span aria-hidden="true">${line}</span><code>${excerpt.column > 1 && "…"}${source}${excerpt.isCut && "…"}</code></pre>`;
}
