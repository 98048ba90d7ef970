import {
  figure,
  RULE_CRASHED,
  visibleJson,
  visibleLine,
  type Finding,
  type LocatedFix,
  type Range,
  type RuleInfo,
  type RunResult,
} from "@skillcheck/core";
import type * as Sarif from "sarif";
import { entriesOf, marksText, type Entry } from "./entries.js";
import { gravestFirst } from "./gravity.js";
import type { CiReportOptions } from "./options.js";
import { adviceOf, outcomeOf } from "./wording.js";

const SCHEMA = "https://docs.oasis-open.org/sarif/sarif/v2.1.0/errata01/os/schemas/sarif-schema-2.1.0.json";
const LEVELS = { error: "error", warning: "warning", suggestion: "note" } as const;
const BOM: Sarif.Region = { byteOffset: 0, byteLength: 3 };
/** GitHub refuses a log with more results than the first, and keeps no more than the second. */
const [MOST_RESULTS, MOST_KEPT] = [25_000, 5000];
/** A score inside each of GitHub's four bands. */
const SECURITY_SCORES = { critical: "9.5", high: "8.0", medium: "5.5", low: "2.0" } as const;
const USUAL_RISKS = { error: "high", warning: "medium", suggestion: "low" } as const;

/** A SARIF 2.1.0 log. It describes the rules that have results. */
export function sarifReport(result: RunResult, options: CiReportOptions): string {
  const all = gravestFirst(entriesOf(result, options));
  const entries = all.slice(0, MOST_RESULTS);
  const gravestByRule = new Map(entries.toReversed().map(({ finding }) => [finding.rule, finding]));
  const ids = [...gravestByRule.keys()].sort();
  const rules = ids.map((id) => ruleOf(id, result.rules[id], gravestByRule.get(id)));
  const excess = excessNote(all.length);
  if (excess) options.tell?.(excess);
  const { suppressed = 0, baselined = 0 } = result.summary;
  const run: Sarif.Run = {
    tool: {
      driver: { name: "skillcheck", version: options.version, rules },
    },
    invocations: [
      {
        executionSuccessful: !all.some(({ finding }) => finding.rule === RULE_CRASHED),
        toolExecutionNotifications: [
          { level: "note", message: { text: outcomeOf(result.summary) } },
          ...(excess ? [{ level: "warning" as const, message: { text: excess } }] : []),
        ],
      },
    ],
    columnKind: "utf16CodeUnits",
    results: entries.map((entry) => resultOf(entry, ids.indexOf(entry.finding.rule))),
    properties: { ...result.summary, suppressed, baselined },
  };
  return visibleJson({ $schema: SCHEMA, version: "2.1.0", runs: [run] } satisfies Sarif.Log);
}

function excessNote(count: number): string | undefined {
  if (count <= MOST_KEPT) return undefined;
  const kept = `GitHub keeps only ${figure(MOST_KEPT)} of these ${figure(count)} SARIF results.`;
  const leftOut = `It refuses over ${figure(MOST_RESULTS)}, so the ${figure(count - MOST_RESULTS)} least grave are left out.`;
  return count > MOST_RESULTS ? `${kept} ${leftOut}` : kept;
}

/** In a SARIF message, braces are placeholders and square brackets make links. */
function messageOf(text: string): { text: string } {
  const escapeBracket = (run: string): string => (run.endsWith("\\") ? run : run.replace(/./g, "\\$&"));
  return { text: text.replace(/[{}]/g, "$&$&").replace(/\\+[[\]]?|[[\]]/g, escapeBracket) };
}

function ruleOf(id: string, info: RuleInfo | undefined, gravest: Finding | undefined): Sarif.ReportingDescriptor {
  if (!info) return { id };
  const { summary, why, help, source, severity, dimension } = info;
  const paragraphs = [why ?? summary, help && `How to mend it: ${help}`, source && `Source: ${source}`];
  // GitHub takes a risk only from the rule, so it gets that of its gravest result.
  const risk = gravest?.risk ?? USUAL_RISKS[gravest?.severity ?? severity];
  return {
    id,
    shortDescription: messageOf(summary),
    fullDescription: messageOf(why ?? summary),
    help: messageOf([...paragraphs, `For examples, run: skillcheck explain ${id}`].filter(Boolean).join("\n\n")),
    defaultConfiguration: { level: LEVELS[severity] },
    properties: { tags: [dimension], ...(dimension === "security" && { "security-severity": SECURITY_SCORES[risk] }) },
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
    // GitHub reads only the second.
    partialFingerprints: { "skillcheck/v1": id, primaryLocationLineHash: id },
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
