import { callFaultsOf, runsOf } from "@skillcheck/analysis";
import { defineRule, listed, nearMiss, quote, type Passage } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { commandLineOf } from "../scripts/command-line.js";
import { programsOf, type Program } from "../scripts/programs.js";

const LONG_FLAG = /(?<=^\[?)--[a-z][\w-]*/i;
const POWERSHELL_FLAG = /(?<=^\[?)-[a-z]\w+/i;
const SUBCOMMAND = /^[a-z][a-z-]*$/;

function unknownFlagsIn(words: readonly Passage[], program: Program): Passage[] {
  const end = words.findIndex(({ text }) => text === "--");
  const pattern = program.entry.language === "powershell" ? POWERSHELL_FLAG : LONG_FLAG;
  return (end === -1 ? words : words.slice(0, end))
    .flatMap((word) => word.find(pattern) ?? [])
    .filter(({ text }) => !commandLineOf(program).accepts(text));
}

const ARGPARSE = 'import argparse\nparser = argparse.ArgumentParser()\nparser.add_argument("--harbour")\n';
const FILES = { "scripts/tides.py": `${ARGPARSE}parser.parse_args()\n` };

export const scriptInvocationMismatch = defineRule({
  name: "script-invocation-mismatch",
  severity: "error",
  ...houseStyle("file-structure"),
  summary: "The commands in SKILL.md use only flags and subcommands that their script accepts.",
  why: "An agent runs the command as it is written. The script then fails, or ignores the flag and does something else.",
  help: "Correct the command, or add what it asks for to the script.",
  needs: "text",
  supersedes: ["integrity/call-mismatch"],
  messages: {
    flag: ({ script, flag, meant }: { script: string; flag: string; meant: string | undefined }) =>
      `${quote(script)} has no flag ${quote(flag)}.${meant ? ` Did you mean ${quote(meant)}?` : ""}`,
    subcommand: ({ script, word, known }: { script: string; word: string; known: readonly string[] }) =>
      `${quote(script)} has no subcommand ${quote(word)}; it has ${listed(known.map((name) => quote(name)))}.`,
  },
  check({ skill, report }) {
    for (const program of programsOf(skill)) {
      const script = program.entry.file.name;
      const reported = new Set<string>();
      const isNew = ({ text }: Passage): boolean => !reported.has(text) && Boolean(reported.add(text));
      for (const fault of callFaultsOf(skill)) {
        const { marked } = fault;
        if (fault.script !== program.entry || marked.at.file !== skill.main.path) continue;
        if (fault.kind === "flag" && !fault.belongsTo && isNew(marked))
          report("flag", marked, { script, flag: marked.text, meant: fault.meant });
        if (fault.kind === "subcommand" && isNew(marked))
          report("subcommand", marked, { script, word: marked.text, known: fault.known });
      }
      // The house style asks more: even in a synopsis, or for a script with no parser, the source must spell the flag.
      for (const { args } of runsOf(skill, program.entry.file)) {
        const words = args.map(({ written }) => written);
        const { flags, subcommands: known } = commandLineOf(program);
        const [first] = words;
        if (first && known.length > 0 && SUBCOMMAND.test(first.text) && !known.includes(first.text) && isNew(first))
          report("subcommand", first, { script, word: first.text, known });
        for (const flag of unknownFlagsIn(words, program).filter(isNew))
          report("flag", flag, { script, flag: flag.text, meant: nearMiss(flag.text, flags) });
      }
    }
  },
  examples: {
    valid: [
      { title: "A flag that it has", more: "Run `python scripts/tides.py --harbour=Dover`.", files: FILES },
      {
        title: "Flags of other commands, and in quotes",
        more: '```sh\nuv run --quiet scripts/tides.py --harbour "a --b" | jq --tab\nruff check scripts/tides.py --fix\n```',
        files: FILES,
      },
      {
        title: "Flags that are made from parameters",
        more: "Run `scripts/tides.py --high-only`.",
        files: { "scripts/tides.py": "import typer\ndef main(high_only: bool = False): ...\ntyper.run(main)\n" },
      },
      {
        title: "A wrapper",
        more: "Run `scripts/tides.sh --graph`.",
        files: { "scripts/tides.sh": 'exec xtide "$@"\n' },
      },
    ],
    invalid: [
      {
        title: "A misspelt flag on a continued line",
        more: '```sh\npython "${CLAUDE_SKILL_DIR}/scripts/tides.py" \\\n  --harbor Dover\n```',
        files: FILES,
        marks: "--harbor",
        says: '"--harbour"',
      },
      {
        title: "A flag for a script that reads none",
        more: "Run `bash scripts/tides.sh <harbour> [--metric]`.",
        files: { "scripts/tides.sh": 'xtide -l "$1"\n' },
        marks: "--metric",
      },
      {
        title: "A subcommand",
        more: "Run `python scripts/tides.py list`.",
        files: { "scripts/tides.py": `${ARGPARSE}parser.add_subparsers().add_parser("show")\nparser.parse_args()\n` },
        marks: "list",
      },
      {
        title: "A PowerShell parameter",
        more: "Run `pwsh scripts/tides.ps1 -Harbour Dover -Days 2`.",
        files: { "scripts/tides.ps1": "param([string]$Harbour)\nGet-Tide $Harbour\n" },
        marks: "-Days",
      },
    ],
  },
});
