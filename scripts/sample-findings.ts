// Draws findings from a JSON report, for reading. The same findings and seed always give the same draw.

import { createHash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { resolve } from "node:path";
import { parseArgs } from "node:util";
import { allFindings, visibleLine, type Finding, type RunResult } from "@skillcheck/core";

const USAGE = `Usage: npm run sample -- REPORT.json [RULE_PREFIX] [--uniform COUNT] [--seed SEED] [--folder FOLDER]

Draws up to 20 findings of each rule. --uniform draws from all errors and warnings alike instead.
--folder is where the report was made: with it, each finding is shown among its lines.`;
const PER_RULE = 20;
const LINES_AROUND = 2;
const MAX_LINES = 10;
const MAX_WIDTH = 500;

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { uniform: { type: "string" }, seed: { type: "string", default: "1" }, folder: { type: "string" } },
});
const [report, prefix = ""] = positionals;
if (report === undefined || positionals.length > 2 || !/^[1-9]\d*$/.test(values.uniform ?? "1")) {
  console.error(USAGE);
  process.exit(2);
}

function draw(findings: readonly Finding[], count: number): Finding[] {
  const lotOf = ({ rule, file, line, column }: Finding): string =>
    createHash("sha256").update(`${values.seed} ${rule} ${file} ${line} ${column}`).digest("hex");
  return findings
    .map((finding) => ({ finding, lot: lotOf(finding) }))
    .sort((a, b) => a.lot.localeCompare(b.lot))
    .slice(0, count)
    .map(({ finding }) => finding);
}

function linesOf({ file, line, endLine, excerpt }: Finding): string[] {
  // A finding about a whole file or folder has no excerpt.
  if (!excerpt) return [];
  const path = values.folder === undefined ? undefined : resolve(values.folder, file);
  if (path === undefined || !existsSync(path)) return [excerpt.text];
  const first = Math.max(1, line - LINES_AROUND);
  return readFileSync(path, "utf8")
    .split(/\r?\n/)
    .slice(first - 1, endLine + LINES_AROUND)
    .slice(0, MAX_LINES)
    .map((text, index) => `${first + index === line ? ">" : " "} ${text.slice(0, MAX_WIDTH)}`);
}

function print(finding: Finding, label: string): void {
  console.log(visibleLine(`${label}${finding.file}:${finding.line} ${finding.severity}: ${finding.message}`));
  for (const line of linesOf(finding)) console.log(`    ${visibleLine(line)}`);
}

const findings = allFindings(JSON.parse(readFileSync(report, "utf8")) as RunResult).filter(({ rule }) =>
  rule.startsWith(prefix),
);

if (values.uniform === undefined) {
  for (const rule of [...new Set(findings.map((finding) => finding.rule))].sort()) {
    const own = findings.filter((finding) => finding.rule === rule);
    console.log(`\n## ${rule}: ${own.length}`);
    for (const finding of draw(own, PER_RULE)) print(finding, "");
  }
} else {
  const serious = findings.filter(({ severity }) => severity !== "suggestion");
  const drawn = draw(serious, Number(values.uniform));
  console.log(`${drawn.length} of ${serious.length} errors and warnings, seed ${values.seed}`);
  for (const [index, finding] of drawn.entries()) print(finding, `${index + 1}. ${finding.rule} `);
}
