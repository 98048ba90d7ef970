import { callFaultsOf, type CallFault } from "@skillcheck/analysis";
import { defineRule, edit, listed, nearMiss, quote, type Fix } from "@skillcheck/core";
import { groupedBy } from "../lines.js";

interface Said {
  /** The script, with the subcommand that the call chose. */
  readonly called: string;
  readonly word: string;
  /** What to write instead. */
  readonly advice: string;
  readonly repeats: number;
}

const MOST_LISTED = 12;

function sentence(fault: string, { called, advice, repeats }: Said): string {
  const others = repeats === 1 ? " One more call has this fault." : ` ${repeats} more calls have this fault.`;
  return `${quote(called)} ${fault}.${advice && ` ${advice}`}${repeats > 0 ? others : ""}`;
}

function meantBy(fault: CallFault): string | undefined {
  if (fault.kind === "flag") return fault.meant;
  return "known" in fault ? nearMiss(fault.marked.text, fault.known) : undefined;
}

function adviceFor(fault: CallFault, count: number): string {
  const meant = meantBy(fault);
  if (meant) return `Did you mean ${quote(meant)}?`;
  if (fault.kind === "flag" && fault.belongsTo)
    return `${count > 1 ? "They belong" : "It belongs"} ${fault.belongsTo}.`;
  if (fault.kind === "missing" && fault.takenBy) return `${quote(fault.takenBy)} takes all the words after it.`;
  if (!("known" in fault) || fault.known.length > MOST_LISTED) return "";
  return `It takes ${anyOf(fault.known)}.`;
}

/** The flags or subcommands that a script has nothing like are one fault, and so are the flags that belong in one other place. */
function causeOf(fault: CallFault, index: number): string {
  if (meantBy(fault) || (fault.kind !== "subcommand" && fault.kind !== "flag")) return String(index);
  return [fault.kind, fault.script.file.path, fault.subcommand, fault.kind === "flag" && fault.belongsTo].join();
}

function anyOf(names: readonly string[]): string {
  return listed(
    names.map((name) => quote(name)),
    "or",
  );
}

function fixFor(fault: CallFault): Fix | undefined {
  const meant = meantBy(fault);
  if (meant === undefined) return undefined;
  const places = [fault.marked, ...fault.repeats].filter(({ at }) => at.file === fault.marked.at.file);
  return { safety: "unsafe", title: `Change it to ${meant}`, edits: places.map((place) => edit.replace(place, meant)) };
}

const call = (args: string): string => `\`\`\`sh\npython scripts/tides.py ${args}\n\`\`\``;
const script = (...lines: string[]): Record<string, string> => ({
  "scripts/tides.py": ["import argparse", "parser = argparse.ArgumentParser()", ...lines, "parser.parse_args()\n"].join(
    "\n",
  ),
});
const FILES = script(
  'parser.add_argument("--harbour", required=True)',
  'parser.add_argument("--unit", choices=["feet", "metres"])',
);
const NAMESAKE = { "../../scripts/tides.py": 'parser.add_argument("--port")' };

export const callMismatch = defineRule({
  name: "call-mismatch",
  severity: "warning",
  summary:
    "Each documented call of a bundled script fits the flags, subcommands and arguments that the script declares.",
  why: "An agent runs the command as it is written. The script refuses it, and the agent must read the source or guess. Calls in SKILL.md and in the references are held against argparse, click, typer, commander, yargs, Node's `parseArgs`, and a shell script's `getopts` or `case`. Where the source does not tell what a script accepts, nothing is reported.",
  help: "Correct the command, or add what it asks for to the script.",
  source: "How each argument parser treats its command line",
  needs: "text",
  fixes: ["unsafe"],
  messages: {
    flag: (said: Said & { names: readonly string[] }) => sentence(`has no flag ${anyOf(said.names)}`, said),
    subcommand: (said: Said & { names: readonly string[] }) => sentence(`has no subcommand ${anyOf(said.names)}`, said),
    choice: (said: Said & { of: string }) => sentence(`refuses ${quote(said.word)} for ${said.of}`, said),
    value: (said: Said) => sentence(`needs a value after ${quote(said.word)}`, said),
    surplus: (said: Said) => sentence(`has no place for the argument ${quote(said.word)}`, said),
    missing: (said: Said & { names: readonly string[] }) =>
      sentence(`requires ${listed(said.names)}, which this call leaves out`, said),
  },
  check({ skill, report }) {
    for (const together of groupedBy(callFaultsOf(skill), causeOf)) {
      const [fault] = together;
      const { marked, script, subcommand, repeats } = fault;
      const called = `${script.file.name} ${subcommand}`.trim();
      const said = { called, word: marked.text, advice: adviceFor(fault, together.length), repeats: repeats.length };
      const extras = { fix: fixFor(fault) };
      if (fault.kind === "missing") report("missing", marked, { ...said, names: fault.names });
      else if (fault.kind === "choice") report("choice", marked, { ...said, of: fault.of }, extras);
      else if (fault.kind === "flag" || fault.kind === "subcommand")
        report(fault.kind, marked, { ...said, names: together.map((each) => each.marked.text) }, extras);
      else report(fault.kind, marked, said, extras);
    }
  },
  examples: {
    valid: [
      { title: "A list in two columns", more: call("--harbour Brest    scripts/moon.py -o moon.csv"), files: FILES },
      { title: "What is not built yet", more: `**Planned:**\n\nFor rivers:\n\n${call("--river Seine")}`, files: FILES },
      {
        title: "A report on finished work",
        more: "More is in `docs/`.",
        files: { ...FILES, "docs/upgrade-report.md": call("--unit feet") },
      },
      {
        title: "Documentation that SKILL.md never leads to",
        more: "The user's ports are in `docs/ports.csv`.",
        files: { ...FILES, "docs/units.md": call("--unit feet") },
      },
      { title: "A call that fits", more: call("--harbour <name> --unit=feet"), files: FILES },
      {
        title: "A flag that a substitution may give",
        more: call('--harbour Leith $([ -n "$UNIT" ] && echo "--unit $UNIT")'),
        files: FILES,
      },
      { title: "A stand-in for either value", more: call("--harbour Leith --unit feet-or-metres"), files: FILES },
      { title: "Calls that slashes part", more: call("--harbour Leith / Oban"), files: FILES },
      { title: "A stand-in for any flag", more: call("--option-name value"), files: FILES },
      { title: "A part of a call, in a sentence", more: "For feet, use `scripts/tides.py --unit feet`.", files: FILES },
      {
        title: "A config whose tool adds arguments",
        more: "```yaml\nentry: python scripts/tides.py --unit feet\n```",
        files: FILES,
      },
      { title: "What a shorthand stands for", more: `Where \`TIDES\` is:\n\n${call("")}`, files: FILES },
      { title: "A sentence in a diagram", more: "```\ntides.py reads the tables\n```", files: FILES },
      { title: "A list of files", more: "The folder holds `tides.py plot.py ports.json`.", files: FILES },
      { title: "An outline of steps", more: "```\n1. Convert:\n   tides.py --unit feet\n```", files: FILES },
      { title: "A comment that touches the call", more: call("--harbour <name># in metres"), files: FILES },
      { title: "A backup of a guide", files: { ...FILES, "references/_BACKUP_units.md": call("--port Dover") } },
      {
        title: "A flag as the value of a shell script's flag",
        more: "```sh\nsh scripts/run.sh --pass --fast\n```",
        files: {
          "scripts/run.sh": 'while [ $# -gt 0 ]; do case "$1" in\n--pass) A=$2; shift 2;;\n*) exit 1;;\nesac; done\n',
        },
      },
      { title: "A list of tasks that SKILL.md does not name", files: { ...FILES, "TASKS.md": call("--port Dover") } },
      { title: "An old report", files: { ...FILES, "references/reports/may.md": call("--port Dover") } },
      { title: "A dated note", files: { ...FILES, "references/wishes-2025-05-02.md": call("--port Dover") } },
      {
        title: "An archived note",
        files: { ...FILES, "references/wishes.md": `> **Archived.**\n\n${call("--port Dover")}` },
      },
      {
        title: "A README that means the repository's script of the same name",
        files: { ...FILES, ...NAMESAKE, "README.md": call("--port Dover") },
      },
      {
        title: "A list of files",
        more: "```\nscripts/\n  tides.py  潮汐 (tables)\n  tides.py Prints the tables\n```",
        files: FILES,
      },
      {
        title: "In another skill's folder",
        more: "```sh\ncd ../berth-list\npython scripts/tides.py --berth 4\n```",
        files: FILES,
      },
      {
        title: "A flag that is declared in a loop, and starts like another",
        more: call("--chart --unit feet"),
        files: script('parser.add_argument("--chart-dir")', "for name in NAMES:", '  parser.add_argument(f"--{name}")'),
      },
      { title: "A call that is struck out", more: "~~`python scripts/tides.py --port Dover`~~", files: FILES },
      { title: "A function, in a sentence", more: "See `scripts/tides.py read_table`.", files: FILES },
      { title: "A synopsis", more: call("[options]"), files: FILES },
      { title: "A shortened call", more: call("... --unit feet"), files: FILES },
      { title: "A call that is shown as wrong", more: `Wrong:\n\n${call("--port Dover")}`, files: FILES },
      {
        title: "Another skill's script of the same name",
        more: "Run `python ../berth-list/scripts/tides.py --berth 4`.",
        files: FILES,
      },
      {
        title: "A parser that another module adds to",
        more: call("--verbose"),
        files: script("from common import add_logging", "add_logging(parser)"),
      },
      { title: "Two scripts in one code span", more: "`tides.py plot.py` keep old charts.", files: FILES },
      {
        title: "A call in the plan by which the skill was built",
        more: "PLAN.md has the design.",
        files: { ...FILES, "PLAN.md": call("--harbour Leith --test") },
      },
      {
        title: "A part of the script that a sentence speaks of",
        more: "It is in `scripts/tides.py --port`'s table.",
        files: FILES,
      },
    ],
    invalid: [
      {
        title: "A misspelt flag, twice",
        more: `${call("--harbor Dover")}\n\n${call("--harbor Brest")}`,
        files: FILES,
        marks: "--harbor",
        says: "One more call",
        fixed: { more: `${call("--harbour Dover")}\n\n${call("--harbour Brest")}` },
      },
      {
        title: "Two flags that the script lacks",
        more: call("--port Dover --days 2"),
        files: FILES,
        marks: "--port",
        says: '"--days"',
      },
      {
        title: "A dated note that SKILL.md names",
        more: "Follow `references/ports-2025-05-02.md`.",
        files: { ...FILES, "references/ports-2025-05-02.md": call("--harbour Dover --days 2") },
        marks: "--days",
      },
      {
        title: "A flag that only the repository's script has, in SKILL.md",
        more: call("--harbour Dover --port 2"),
        files: { ...FILES, ...NAMESAKE },
        marks: "--port",
      },
      {
        title: "A value that is no choice",
        more: call("--harbour Dover --unit fathoms"),
        files: FILES,
        marks: "fathoms",
      },
      {
        title: "A required flag left out, in a reference",
        files: { ...FILES, "references/units.md": call("--unit feet") },
        marks: "python scripts/tides.py --unit feet",
        says: "--harbour",
      },
      {
        title: "An argument that a flag takes",
        more: call("--days 1 2 Dover"),
        files: script('parser.add_argument("harbour")', 'parser.add_argument("--days", nargs="+")'),
        marks: "python scripts/tides.py --days 1 2 Dover",
        says: "takes all the words",
      },
      { title: "A flag without its value", more: call("--harbour Dover --unit"), files: FILES, marks: "--unit" },
      { title: "An argument too many", more: call("--harbour Dover today"), files: FILES, marks: "today" },
      {
        title: "Two subcommands that the script lacks",
        more: `${call("list")}\n\n${call("export")}`,
        files: script('parser.add_subparsers().add_parser("show")'),
        marks: "list",
        says: '"export"',
      },
      {
        title: "Two flags of a subcommand that the call leaves out",
        more: call("--days 2 --unit feet"),
        files: script(
          'plot = parser.add_subparsers().add_parser("plot")',
          'plot.add_argument("--days")',
          'plot.add_argument("--unit")',
        ),
        marks: "--days",
        says: "They belong after plot",
      },
    ],
  },
});
