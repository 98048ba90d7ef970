// Prints up to 20 findings of each rule in a JSON report, for reading. The same findings always give the same draw.
// Usage: npm run sample -- REPORT.json [RULE_PREFIX] [SEED]

import { createHash } from "node:crypto";
import { readFileSync } from "node:fs";
import { allFindings, visibleLine, type Finding, type RunResult } from "@skillcheck/core";

const SAMPLE_SIZE = 20;
const [report, prefix = "", seed = "1"] = process.argv.slice(2);
if (report === undefined) throw new Error("Usage: npm run sample -- REPORT.json [RULE_PREFIX] [SEED]");

const lotOf = ({ file, line, column }: Finding): string =>
  createHash("sha256").update(`${seed} ${file} ${line} ${column}`).digest("hex");
const findings = allFindings(JSON.parse(readFileSync(report, "utf8")) as RunResult).filter(({ rule }) =>
  rule.startsWith(prefix),
);

for (const rule of [...new Set(findings.map((finding) => finding.rule))].sort()) {
  const own = findings.filter((finding) => finding.rule === rule);
  console.log(`\n## ${rule}: ${own.length}`);
  for (const { file, line, severity, message, excerpt } of own
    .sort((a, b) => lotOf(a).localeCompare(lotOf(b)))
    .slice(0, SAMPLE_SIZE)) {
    console.log(visibleLine(`${file}:${line} ${severity}: ${message}`));
    if (excerpt) console.log(`    ${visibleLine(excerpt.text)}`);
  }
}
