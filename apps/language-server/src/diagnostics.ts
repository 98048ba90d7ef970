import { visibleLine, type Finding, type Severity } from "@skillcheck/core";
import { DiagnosticSeverity, Range, type ClientCapabilities, type Diagnostic } from "vscode-languageserver";
import type { CheckedFile } from "./check-files.js";
import { rangeOf } from "./edits.js";

const SEVERITIES: Readonly<Record<Severity, DiagnosticSeverity>> = {
  error: DiagnosticSeverity.Error,
  warning: DiagnosticSeverity.Warning,
  suggestion: DiagnosticSeverity.Information,
};

/** A finding about a whole file has no width, and could not be seen. It gets the first line. */
export function shownRangeOf(finding: Finding, file: CheckedFile): Range {
  if (finding.endLine > 1 || finding.endColumn > 1) return rangeOf(finding, file);
  return Range.create(0, 0, 0, file.text.search(/[\r\n]|$/));
}

export function diagnosticOf(finding: Finding, file: CheckedFile, client: ClientCapabilities): Diagnostic {
  const takesLinks = client.textDocument?.publishDiagnostics?.codeDescriptionSupport;
  const source = file.rules[finding.rule]?.source ?? "";
  return {
    range: shownRangeOf(finding, file),
    severity: SEVERITIES[finding.severity],
    source: "skillcheck",
    code: finding.rule,
    ...(takesLinks && /^https:\/\/\S+$/.test(source) && { codeDescription: { href: source } }),
    message: [finding.message, finding.help].filter(Boolean).map(visibleLine).join("\n"),
  };
}
