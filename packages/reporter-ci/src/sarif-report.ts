import {
  RULE_CRASHED,
  visibleJson,
  visibleLine,
  type LocatedFix,
  type Range,
  type RuleInfo,
  type RunResult,
} from "@skillcheck/core";
import type * as Sarif from "sarif";
import { entriesOf, marksText, type Entry } from "./entries.js";
import type { CiReportOptions } from "./options.js";
import { adviceOf, outcomeOf } from "./wording.js";

const SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const LEVELS = { error: "error", warning: "warning", suggestion: "note" } as const;
const BOM: Sarif.Region = { byteOffset: 0, byteLength: 3 };

/** A SARIF 2.1.0 log. It describes the rules that have results. */
export function sarifReport(result: RunResult, options: CiReportOptions): string {
  const entries = entriesOf(result, options);
  const ids = [...new Set(entries.map(({ finding }) => finding.rule))].sort();
  const { suppressed = 0, baselined = 0 } = result.summary;
  const run: Sarif.Run = {
    tool: {
      driver: { name: "skillcheck", version: options.version, rules: ids.map((id) => ruleOf(id, result.rules[id])) },
    },
    invocations: [
      {
        executionSuccessful: !ids.includes(RULE_CRASHED),
        toolExecutionNotifications: [{ level: "note", message: { text: outcomeOf(result.summary) } }],
      },
    ],
    columnKind: "utf16CodeUnits",
    results: entries.map((entry) => resultOf(entry, ids.indexOf(entry.finding.rule))),
    properties: { ...result.summary, suppressed, baselined },
  };
  return visibleJson({ $schema: SCHEMA, version: "2.1.0", runs: [run] } satisfies Sarif.Log);
}

/** In a SARIF message, braces are placeholders and square brackets make links. */
function messageOf(text: string): { text: string } {
  const escapeBracket = (run: string): string => (run.endsWith("\\") ? run : run.replace(/./g, "\\$&"));
  return { text: text.replace(/[{}]/g, "$&$&").replace(/\\+[[\]]?|[[\]]/g, escapeBracket) };
}

function ruleOf(id: string, info: RuleInfo | undefined): Sarif.ReportingDescriptor {
  if (!info) return { id };
  const { summary, why, help, source, severity, dimension } = info;
  const paragraphs = [why ?? summary, help && `How to mend it: ${help}`, source && `Source: ${source}`];
  return {
    id,
    shortDescription: messageOf(summary),
    fullDescription: messageOf(why ?? summary),
    help: messageOf([...paragraphs, `For examples, run: skillcheck explain ${id}`].filter(Boolean).join("\n\n")),
    defaultConfiguration: { level: LEVELS[severity] },
    properties: { tags: [dimension] },
  };
}

function resultOf({ finding, path, id, suppression }: Entry, ruleIndex: number): Sarif.Result {
  const artifactLocation = { uri: uriOf(path), uriBaseId: "%SRCROOT%" };
  const region = marksText(finding) ? regionOf(finding) : { startLine: 1 };
  const justification = suppression?.reason && { justification: visibleLine(suppression.reason) };
  return {
    ruleId: finding.rule,
    ruleIndex,
    level: LEVELS[finding.severity],
    message: messageOf(adviceOf(finding)),
    locations: [{ physicalLocation: { artifactLocation, region } }],
    partialFingerprints: { "skillcheck/v1": id },
    // SARIF requires this list on all results of a run, or on none.
    suppressions: suppression ? [{ kind: "inSource", ...justification }] : [],
    ...(finding.fix && { fixes: [fixOf(finding.fix, artifactLocation)] }),
  };
}

function uriOf(path: string): string {
  // A lone surrogate has no UTF-8 form to encode.
  return path
    .replace(/\p{Surrogate}/gu, "\uFFFD")
    .split("/")
    .map(encodeURIComponent)
    .join("/");
}

function regionOf({ line, column, endLine, endColumn }: Range): Sarif.Region {
  return { startLine: line, startColumn: column, endLine, endColumn };
}

function fixOf({ title, safety, edits, removesBom }: LocatedFix, artifactLocation: Sarif.ArtifactLocation): Sarif.Fix {
  const replacements = [
    ...(removesBom ? [{ deletedRegion: BOM }] : []),
    ...edits.map((edit) => ({ deletedRegion: regionOf(edit), insertedContent: { text: edit.text } })),
  ];
  return {
    description: messageOf(visibleLine(safety === "safe" ? title : `${title} (may change the meaning)`)),
    artifactChanges: [{ artifactLocation, replacements }],
    properties: { safety },
  };
}
