import { FILE_CHANGES, lockOverview, type Capability, type RunResult, type Update } from "@skillcheck/core";
import { codeSpan, plainText, table } from "./escape.js";

const FAILS_ON = { trust: "fail, on trust", specification: "fail, only on the specification" } as const;

/** What an audit adds to the Markdown report: each skill's verdict, what went unread, and its capabilities. */
export function auditVerdicts(result: RunResult): string {
  const { skills, plugins = [], removedSkills = [] } = result;
  const blocks = skills.flatMap(({ path, audit, security, capabilities = [] }) => {
    if (!audit || !security || (audit.lock?.state === "unchanged" && audit.status === "pass")) return [];
    const { complete, coverage, decision, reasons } = security;
    const verdict = [
      audit.failsOn ? FAILS_ON[audit.failsOn] : audit.status,
      `${audit.severe}`,
      `${audit.warnings}`,
      decision,
      complete ? "complete" : "incomplete",
    ];
    const notes = [
      ...[...audit.reasons, ...reasons].map(plainText),
      ...coverage.skipped.map((entry) => `Skipped ${codeSpan(entry.path)}: ${plainText(entry.detail)}`),
    ];
    return [
      `## Audit of ${codeSpan(path)}`,
      table(["Status", "Severe", "Warnings", "Decision", "Coverage"], [verdict]),
      notes.map((note) => `- ${note}`).join("\n"),
      ...changeTables(audit.update, capabilities),
    ].filter(Boolean);
  });
  const overview = lockOverview(result);
  if (overview) {
    const lines = overview.rows.flatMap(({ label, items }) => items.map((item) => `- ${label}: ${plainText(item)}`));
    blocks.unshift(`## ${plainText(overview.title)}`, lines.join("\n"));
  } else if (removedSkills.length > 0)
    blocks.push("## Skills removed", removedSkills.map(({ path }) => `- ${codeSpan(path)}`).join("\n"));
  const rows = plugins.map(({ path, security }) => [
    codeSpan(path),
    security.decision,
    plainText(security.reasons.join(" ")),
  ]);
  if (rows.length > 0) blocks.push("## Plugins without skills", table(["Plugin", "Decision", "Why"], rows));
  for (const { path, update, capabilities = [], lock } of plugins) {
    const tables = lock?.state === "unchanged" ? [] : changeTables(update, capabilities).filter(Boolean);
    if (tables.length > 0) blocks.push(`### ${codeSpan(path)}`, ...tables);
  }
  return blocks.map((block) => `${block}\n\n`).join("");
}

/** What an update changes, or else all the capabilities. */
function changeTables(update: Update | undefined, capabilities: readonly Capability[]): string[] {
  const listed = (update?.added ?? capabilities).map(({ kind, value, location: { file, line } }) => [
    kind,
    codeSpan(value),
    codeSpan(`${file}:${line}`),
  ]);
  const { files, filesBeside } = update ?? {};
  const changes = FILE_CHANGES.flatMap((change) =>
    [...(files?.[change] ?? []), ...(filesBeside?.[change] ?? [])].map((file) => [codeSpan(file), change]),
  );
  return [
    changes.length > 0 ? table(["File", "Change"], changes) : files ? "No file changed." : "",
    listed.length > 0 ? table([update ? "Added capability" : "Capability", "Value", "Place"], listed) : "",
  ];
}
