import { defineRule, quote } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { hasHelp, isWrapper, programsOf } from "../scripts/programs.js";

export const scriptNoHelp = defineRule({
  name: "script-no-help",
  severity: "error",
  ...houseStyle("scripts"),
  summary: "Every script that is run answers --help.",
  why: "--help is how an agent learns a script's interface without reading its source. A script that ignores the flag does its work instead.",
  help: "Print the purpose, the arguments and an example on --help, or use an argument parser that does.",
  needs: "text",
  messages: {
    missing: ({ name }: { name: string }) => `${quote(name)} does not answer --help.`,
    powershell: ({ name }: { name: string }) => ({
      message: `${quote(name)} has no help for -? and Get-Help to show.`,
      help: "Open the script with a comment that has .SYNOPSIS, .PARAMETER and .EXAMPLE.",
    }),
  },
  check({ skill, report }) {
    for (const program of programsOf(skill)) {
      if (hasHelp(program) || isWrapper(program)) continue;
      const { file, language } = program.entry;
      report(language === "powershell" ? "powershell" : "missing", file, { name: file.name });
    }
  },
  examples: {
    valid: [
      {
        title: "An argument parser",
        files: { "scripts/tides.py": "import argparse\nargparse.ArgumentParser().parse_args()\n" },
      },
      { title: "A flag read by hand", files: { "scripts/tides.sh": 'case "$1" in\n  -h|--help) usage ;;\nesac\n' } },
      {
        title: "A shared parser, in a module that needs no help of its own",
        files: { "scripts/tides.py": "import cli\ncli.start()\n", "scripts/cli.py": "import click\n" },
      },
      { title: "A wrapper", files: { "scripts/tides.sh": 'exec xtide "$@"\n' } },
      {
        title: "Wrappers in Python",
        files: {
          "scripts/tides.py": "from xtide.cli import main\nmain()\n",
          "scripts/chart.py": 'import subprocess, sys\nsubprocess.run(["gnuplot", *sys.argv[1:]])\n',
        },
      },
      {
        title: "Modules that say what they are",
        files: {
          "scripts/moon.py": 'if __name__ == "__main__":\n    raise RuntimeError("Import this.")\n',
          "scripts/log.sh": "# Source this from each step.\ntouch steps.log\n",
        },
      },
      {
        title: "PowerShell's own help",
        files: { "scripts/tides.ps1": "<#\n.SYNOPSIS\nPrints tides.\n#>\nGet-Tide\n" },
      },
    ],
    invalid: [
      {
        title: "Arguments read by position",
        files: { "scripts/tides.py": "import sys\nprint(sys.argv[1])\n" },
        marks: "",
      },
      {
        title: "Help that only a comment promises",
        files: { "scripts/tides.sh": "# Try --help.\nxtide -l Dover\n" },
        marks: "",
      },
      { title: "No comment-based help", files: { "scripts/tides.ps1": "Get-Tide\n" }, marks: "", says: ".SYNOPSIS" },
    ],
  },
});
