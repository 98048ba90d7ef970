import { writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { findingChanges, verdictChanges } from "./compare.js";
import { printChanges } from "./print.js";
import { reportOf } from "./reports.js";

const USAGE = `Usage: npm run -s corpus-diff -- OLD NEW [FOLDER] [OPTIONS] [-- FLAGS FOR SKILLCHECK]

Prints the findings gained, lost and changed, by rule, and the security decisions and host verdicts that changed.
OLD and NEW are each a built checkout, which is run in FOLDER, or a JSON report that was made in FOLDER.

  --rule PREFIX  Only these rules, and only the verdicts of skills where they changed. May be repeated
  --limit N      Entries to list for each rule and kind of change (default 20; 0 for the counts alone)
  --all          Lists every entry
  --save FILE    Keeps NEW's report, to pass as OLD or NEW later`;

function main(args: readonly string[]): string {
  const end = args.includes("--") ? args.indexOf("--") : args.length;
  const { values, positionals } = parseArgs({
    args: args.slice(0, end),
    allowPositionals: true,
    options: {
      rule: { type: "string", multiple: true },
      limit: { type: "string", default: "20" },
      all: { type: "boolean" },
      save: { type: "string" },
      help: { type: "boolean", short: "h" },
    },
  });
  if (values.help) return USAGE;
  const [oldSource, newSource, folder, ...extra] = positionals;
  if (oldSource === undefined || newSource === undefined || extra.length > 0) throw new Error(USAGE);
  if (!/^\d+$/.test(values.limit)) throw new Error(`--limit takes a whole number, not "${values.limit}".`);

  const flags = args.slice(end + 1);
  const before = reportOf(oldSource, folder, flags);
  const after = reportOf(newSource, folder, flags);
  if (values.save !== undefined) writeFileSync(values.save, JSON.stringify(after));

  let findings = findingChanges(before, after);
  let verdicts = verdictChanges(before, after);
  const prefixes = values.rule;
  if (prefixes) {
    findings = findings.filter(({ finding }) => prefixes.some((prefix) => finding.rule.startsWith(prefix)));
    const changed = new Set(findings.map(({ finding }) => finding));
    const skills = [...before.skills, ...after.skills].filter((skill) => skill.findings.some((f) => changed.has(f)));
    const paths = new Set(skills.map(({ path }) => path));
    verdicts = verdicts.filter(({ skill }) => paths.has(skill));
  }
  return printChanges(findings, verdicts, values.all ? Infinity : Number(values.limit)).join("\n");
}

try {
  console.log(main(process.argv.slice(2)));
} catch (error) {
  console.error((error as Error).message);
  process.exitCode = 2;
}
