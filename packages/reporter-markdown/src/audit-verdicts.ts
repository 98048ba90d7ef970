import type { RunResult } from "@skillcheck/core";
import { codeSpan, plainText, table } from "./escape.js";

/** What an audit adds to the Markdown report: each skill's verdict, what went unread, and its capabilities. */
export function auditVerdicts({ skills }: RunResult): string {
  const blocks = skills.flatMap(({ path, audit, security, capabilities = [] }) => {
    if (!audit || !security) return [];
    const { complete, coverage, decision, reasons } = security;
    const verdict = [
      audit.status,
      `${audit.severe}`,
      `${audit.warnings}`,
      decision,
      complete ? "complete" : "incomplete",
    ];
    const notes = [
      ...[...audit.reasons, ...reasons].map(plainText),
      ...coverage.skipped.map((entry) => `Skipped ${codeSpan(entry.path)}: ${plainText(entry.detail)}`),
    ];
    const listed = (audit.update?.added ?? capabilities).map(({ kind, value, location: { file, line } }) => [
      kind,
      codeSpan(value),
      codeSpan(`${file}:${line}`),
    ]);
    return [
      `## Audit of ${codeSpan(path)}`,
      table(["Status", "Severe", "Warnings", "Decision", "Coverage"], [verdict]),
      notes.map((note) => `- ${note}`).join("\n"),
      listed.length > 0 ? table([audit.update ? "Added capability" : "Capability", "Value", "Place"], listed) : "",
    ].filter(Boolean);
  });
  return blocks.map((block) => `${block}\n\n`).join("");
}
