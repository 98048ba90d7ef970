import { describe, expect, test } from "vitest";
import { callFaultsOf } from "../src/index.js";
import { skillOf } from "@skillcheck/testing";

/** Each script, with calls and the fault of each. */
const SCRIPTS = {
  "parsers.py": [
    `import argparse
def add_unit(p):
    p.add_argument("--unit", choices=UNITS)
UNITS = ["feet", "metres"]
def build():
    common = argparse.ArgumentParser(add_help=False)
    common.add_argument("--colour", action=argparse.BooleanOptionalAction)
    parser = argparse.ArgumentParser()
    parser.add_argument("-v", "--verbose", action="count")
    sub = parser.add_subparsers(required=True)
    p = sub.add_parser("show", aliases=["s"], parents=[common])
    p.add_argument("harbour")
    add_unit(p)
    p = sub.add_parser("plot")
    p.add_argument_group("when").add_argument("--days", nargs="+", required=True)
    for name in ("on", "off"):
        p = sub.add_parser(name)
        if name == "on":
            p.add_argument("--at", required=True)
    return parser
def main(argv=None):
    build().parse_args(argv)
main()`,
    {
      "-vv s Dover --no-colour --un feet": "",
      "plot --days 1 2": "",
      "plot $ARGUMENTS": "",
      "show Dover --unit UNIT": "",
      "<command> --any": "",
      off: "",
      "show {name of harbour}": "",
      "show <~/harbour?>": "",
      "show Dover   prints the tides": "",
      "plot|show Dover": "",
      "plot # the week\n  --days 7": "",
      "plot --help": "",
      plot: "missing --days",
      show: "missing <harbour>",
      "-v": "missing a subcommand",
      "show Dover --days 1": "flag --days",
      "show Dover --verbose": "flag --verbose",
      "show Dover --unit=yards": "choice yards",
      "show Dover Brest": "surplus Brest",
      list: "subcommand list",
    },
  ],
  "reads-twice.py": [
    `import argparse
def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("harbour")
    first = parser.parse_args(DEFAULTS)
    parser.add_argument("--days")
    args = parser.parse_args()
main()`,
    { "Dover --days 2": "", "Dover --unit feet": "flag --unit" },
  ],
  "works-after-reading.py": [
    `import argparse
def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("harbour")
    args = parser.parse_args()
    for tide in tides(args.harbour):
        print(tide)
main()`,
    { Dover: "", "Dover --unit feet": "flag --unit" },
  ],
  "by-hand.py": [
    `import argparse, sys
if "--demo" in sys.argv: sys.exit()
parser = argparse.ArgumentParser()
parser.add_argument("harbour")
parser.parse_args()`,
    { "--demo": "", "Dover --days 2": "flag --days" },
  ],
  "trimmed.py": [
    `import argparse, sys
given = sys.argv[1:]
is_sure = given[-1:] == ["--sure"]
parser = argparse.ArgumentParser()
parser.add_argument("harbour")
parser.parse_args(given[:-1] if is_sure else given)`,
    { "Dover --sure": "", "Dover --days 2": "flag --days" },
  ],
  "filtered.py": [
    `import argparse, sys
parser = argparse.ArgumentParser()
parser.parse_args([word for word in sys.argv[1:] if word != "--sure"])`,
    { "--sure": "", "--days 2": "flag --days" },
  ],
  "shortened.py": [
    `import argparse, sys
def main(words=None):
    words = list(words or sys.argv[1:])
    if words[0] == "enrol": words = words[1:]
    argparse.ArgumentParser().parse_args(words)`,
    { enrol: "" },
  ],
  "routed.py": [
    `import argparse, sys
words = sys.argv[1:]
if words[0] == "enrol": argparse.ArgumentParser().parse_args(words[1:])
else: forward(words)`,
    { "status --json": "" },
  ],
  "clicks.py": [
    `import click
@click.group()
def cli(): pass
@cli.command()
@click.argument("harbour")
@click.option("--unit", "-u", type=click.Choice(["feet"]))
@click.option("--colour/--plain")
def show_day(harbour, unit, colour): pass
cli()`,
    {
      "show-day Dover -u feet --plain": "",
      "show-day": "missing <harbour>",
      show_day: "subcommand show_day",
      "show-day Dover --un feet": "flag --un",
      "show-day Dover -u yards": "choice yards",
    },
  ],
  "typers.py": [
    `import typer
from typing import Annotated
app = typer.Typer()
@app.command()
def show(harbour: str, high_only: bool = False, unit: str = typer.Option(..., "--in")): pass
@app.command("plot")
def draw(days: Annotated[int, typer.Option("--span")] = 1): pass
app()`,
    {
      "show Dover --no-high-only --in feet": "",
      "plot --span 2": "",
      "show Dover": "missing --in",
      "show Dover --unit feet": "flag --unit",
      "plot --wide": "flag --wide",
      draw: "subcommand draw",
    },
  ],
  "commands.mjs": [
    `import { Command, Option } from "commander";
const program = new Command();
program.option("-q, --quiet");
program.command("show <harbour>").alias("s").requiredOption("--day <date>")
  .addOption(new Option("--unit <name>").choices(["feet"])).action(() => {});
program.parse(process.argv);`,
    {
      "s Dover --day 1 -q": "",
      "show Dover": "missing --day",
      "show Dover --day 1 --unit yards": "choice yards",
      "show Dover --day 1 --wide": "flag --wide",
      list: "subcommand list",
    },
  ],
  "strict.mjs": [
    `import yargs from "yargs";
yargs(process.argv.slice(2)).option("high-only", { alias: "o" }).options({ unit: { choices: ["feet"], demandOption: true } }).strict().parse();`,
    {
      "--highOnly -o --unit feet": "",
      "-o": "missing --unit",
      "--unit yards": "choice yards",
      "--wide": "flag --wide",
    },
  ],
  "lenient.mjs": [
    `import yargs from "yargs";\nyargs(process.argv.slice(2)).option("unit", {}).parse();`,
    { "--wide": "" },
  ],
  "built-in.mjs": [
    `import { parseArgs } from "node:util";\nparseArgs({ options: { unit: { type: "string", short: "u" } } });`,
    { "-u feet": "", "--wide": "flag --wide", Dover: "surplus Dover" },
  ],
  "letters.sh": [
    `while getopts "u:q" flag; do case $flag in u) unit=$OPTARG;; q) quiet=1;; esac; done`,
    { "-qu feet": "", "-x": "flag -x", "--unit feet": "flag --unit" },
  ],
  "cases.sh": [
    `command="\${1:-}"; shift
while [ $# -gt 0 ]; do case "$1" in --unit=*|-u) shift;; *) echo "unknown"; exit 2;; esac; done
case "$command" in show|plot) xtide;; *) exit 2;; esac`,
    { "show --unit=feet": "", "show --wide": "flag --wide", list: "subcommand list" },
  ],
  "early.sh": [
    `mode="$1"
if [[ "$mode" == "stop" ]]; then rm tides.pid; exit; fi
case "$mode" in show) xtide;; *) exit 2;; esac`,
    { stop: "" },
  ],
  "twice.sh": [
    `mode="$1"
case "$mode" in show|plot) xtide;; *) exit 2;; esac
if [ "$mode" = plot ]; then gnuplot; fi`,
    { stop: "subcommand stop" },
  ],
  "wrapper.sh": [`case "$1" in --quiet) shift;; esac\nexec xtide "$@"`, { "--wide": "" }],
};

describe.each(Object.entries(SCRIPTS))("%s", (name, [source, calls]) => {
  test.each(Object.entries(calls))("%s", (args, expected) => {
    const skill = skillOf({
      more: `\`\`\`sh\nscripts/${name} ${args}\n\`\`\``,
      files: { [`scripts/${name}`]: source },
    });
    const faults = callFaultsOf(skill).map((fault) => `${fault.kind} ${fault.names?.join() ?? fault.marked.text}`);
    expect(faults.join()).toBe(expected);
  });
});
