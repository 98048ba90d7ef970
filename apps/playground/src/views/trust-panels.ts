import {
  CAPABILITY_LABELS,
  figure,
  gapsFirst,
  labelOf,
  plural,
  visibleLine,
  type AuditedPlugin,
  type Capability,
  type SecurityResult,
  type SkillResult,
} from "@skillcheck/core";
import { html, type TemplateResult } from "lit-html";
import type { Source } from "../files/source.js";
import type { Playground } from "../playground.js";
import { placeLink } from "./findings.js";
import { badge, below, bullets, DECISION_TONES, panel, type View } from "./parts.js";

const ALLOW_NOTE = "Allow means that no rule saw a danger, which is no proof that there is none.";
const ARCHIVE_NOTE = "An archive is judged as it was dropped too, so an edit here cannot lower its decision.";
const AUDIT_NOTE =
  "An audit fails a skill that is blocked, cannot be read, or has two errors against the specification, whichever packs are ticked.";
const MAX_SKIPPED_LISTED = 50;
const MAX_CAPABILITIES_LISTED = 300;

export function securityPanel({ security }: SkillResult, unseenFiles: readonly string[], { kind }: Source): View {
  if (!security) return undefined;
  const { decision, complete } = security;
  const isPartial = decision === "allow" && unseenFiles.length > 0;
  const body = html`${scanOf(security)}
    ${bullets(unseenFiles.slice(0, MAX_SKIPPED_LISTED).map((file) => `Not scanned, since it is not here: ${file}`))}
    <p class="muted">
      ${decision === "allow" && !isPartial ? ALLOW_NOTE : undefined} ${kind === "archive" ? ARCHIVE_NOTE : undefined}
    </p>`;
  const gist = [
    kind === "text" ? "This file only" : `Coverage ${complete ? "complete" : "incomplete"}`,
    isPartial ? badge("warning", "Incomplete") : badge(DECISION_TONES[decision], labelOf(decision)),
  ];
  return panel("security", "Security", gist, body, decision !== "allow" || isPartial);
}

function scanOf({ reasons, coverage }: SecurityResult): TemplateResult {
  const skipped = gapsFirst(coverage.skipped)
    .slice(0, MAX_SKIPPED_LISTED)
    .map(({ path, isFolder, detail }) => `Skipped ${path}${isFolder ? "/" : ""}: ${detail}.`);
  return html`${bullets(reasons)}
    <p>Scanned ${plural(coverage.files, "file")} and skipped ${figure(coverage.skipped.length)}.</p>
    ${bullets(skipped)}`;
}

export function auditPanel({ audit, security }: SkillResult, { kind }: Source): View {
  if (security && kind === "text") {
    const body = html`<p>An audit needs all that would be installed. Open the skill's folder, or an archive of it.</p>`;
    return panel("audit", "Audit", "Not run", body, false);
  }
  if (!audit) return undefined;
  const fails = audit.status === "fail";
  const body = html`${bullets(audit.reasons)}
    <p class="muted">${AUDIT_NOTE}</p>`;
  return panel("audit", "Audit", badge(fails ? "error" : "plain", labelOf(audit.status)), body, fails);
}

export function capabilityPanel(playground: Playground, { capabilities }: SkillResult): View {
  if (!capabilities) return undefined;
  const gist = capabilities.length > 0 ? `${figure(capabilities.length)} found` : "None found";
  const body = html`<p class="muted">What its text and scripts name. A script can put together more as it runs.</p>
    ${capabilityTable(playground, capabilities)}`;
  return panel("capabilities", "Capabilities", gist, body, capabilities.length > 0);
}

/** A plugin without skills has a decision of its own. */
export function pluginPanel(playground: Playground, { path, security, capabilities }: AuditedPlugin): TemplateResult {
  const { decision } = security;
  const title = `Plugin ${visibleLine(below(playground.workspace.source.name, path))}`;
  const gist = ["No skills", badge(DECISION_TONES[decision], labelOf(decision))];
  const body = [scanOf(security), capabilityTable(playground, capabilities)];
  return html`<div class="plugin">${panel(undefined, title, gist, body, decision !== "allow")}</div>`;
}

function capabilityTable(playground: Playground, capabilities: readonly Capability[]): View {
  if (capabilities.length === 0) return undefined;
  const more = capabilities.length - MAX_CAPABILITIES_LISTED;
  const rows = capabilities.slice(0, MAX_CAPABILITIES_LISTED).map(
    ({ kind, value, location, count }) =>
      html`<tr>
        <th scope="row" class="muted">${CAPABILITY_LABELS[kind]}</th>
        <td><code class="value">${visibleLine(value)}</code></td>
        <td>
          ${placeLink(playground, location)}
          ${count > 1 ? html`<span class="muted more">and ${figure(count - 1)} more</span>` : undefined}
        </td>
      </tr>`,
  );
  return html`<table class="capabilities" aria-label="Capabilities">
      ${rows}
    </table>
    ${more > 0 ? html`<p class="muted">skillcheck audit lists the other ${figure(more)}.</p>` : undefined}`;
}
