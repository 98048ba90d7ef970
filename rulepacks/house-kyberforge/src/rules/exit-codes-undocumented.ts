import type { Script } from "@skillcheck/analysis";
import { contains, defineRule, listed, type Match } from "@skillcheck/core";
import { houseStyle } from "../dimensions.js";
import { hasHelp, programsOf } from "../scripts/programs.js";
import { enclosingLines, firstMatches } from "../scripts/statements.js";

const EXIT =
  /\b(?:(?:exit|Exit|SystemExit)[ (]|exitCode = |(?<returned>return ))(?<code>[1-9]\d{0,2})\b(?! ?[-+*/.<>,])/;
const MAIN = /\b(?:def|function) _?main\(/;
const DOCUMENTED = /\bexit[ -]?(?:codes?|status)|\breturn codes?\b|\bexits?(?: with)?:?\s{1,40}(?:\d|non-?zero)/i;
/** Help that is printed from the script's own comments. */
const HELP_FROM_COMMENTS =
  /\b__doc__\b|\b(?:click|typer)\b|\b(?:sed|grep|awk|head)\b.{0,120}(?:\$\{?0|BASH_SOURCE)|readFileSync\(.{0,40}(?:import\.meta|__filename)/;

/** Whether a `return` ends `main` itself, and not a function inside it. */
function leavesMain(script: Script, exit: Match): boolean {
  const functions = script.syntax?.functions;
  if (!functions) return enclosingLines(script, exit).some((line) => MAIN.test(line));
  return /^_?main$/.test(functions.findLast((each) => contains(each, exit))?.name ?? "");
}

/** The first exit with each code other than 0. */
function failuresOf(script: Script): Match[] {
  const { code } = script.scan;
  const hasMain = MAIN.test(code.text);
  const exits = firstMatches(code, EXIT).filter(
    (exit) => !exit.groups["returned"] || (hasMain && leavesMain(script, exit)),
  );
  return exits.filter((exit) => exits.find(({ groups }) => groups["code"] === exit.groups["code"]) === exit);
}

function isDocumented({ language, scan }: Script): boolean {
  const showsComments = language === "powershell" || HELP_FROM_COMMENTS.test(scan.withoutComments.text);
  return [...scan.strings, ...(showsComments ? scan.comments : [])].some(({ text }) => DOCUMENTED.test(text));
}

export const exitCodesUndocumented = defineRule({
  name: "exit-codes-undocumented",
  severity: "suggestion",
  ...houseStyle("scripts"),
  summary: "A script that tells failures apart by exit code lists the codes in its help.",
  why: "An agent can act on an exit code only if it knows what the code means, and --help is where it looks.",
  help: 'Add an "Exit codes" section to the help text.',
  needs: "text",
  messages: {
    undocumented: ({ codes }: { codes: readonly string[] }) =>
      `The script exits with ${listed(codes, "or")}, and its help does not say what they mean.`,
  },
  check({ skill, report }) {
    // A script with no help at all has a finding for that.
    for (const { entry } of programsOf(skill).filter(hasHelp)) {
      const failures = failuresOf(entry);
      const codes = failures.map(({ groups }) => Number(groups["code"])).sort((a, b) => a - b);
      // From 128 up, a code stands for a signal.
      const chosen = codes.filter((code) => code < 128).map(String);
      const [first] = failures;
      if (first && chosen.length > 1 && !isDocumented(entry)) report("undocumented", first, { codes: chosen });
    }
  },
  examples: {
    valid: [
      {
        title: "Numbers that a function inside main returns",
        files: {
          "scripts/tides.py":
            "import argparse\ndef main():\n    def rank(port):\n        return 3\n    return 1\nexit(main())\n",
        },
      },
      {
        title: "One code for every failure",
        files: { "scripts/tides.py": "import argparse\nsys.exit(1)\nsys.exit(130)\n" },
      },
      {
        title: "A docstring that serves as the help",
        files: {
          "scripts/tides.py":
            '"""Exit codes: 1 no harbour, 3 offline."""\nimport argparse\nParser(description=__doc__)\nsys.exit(1)\nsys.exit(3)\n',
        },
      },
    ],
    invalid: [
      {
        title: "Codes that main returns",
        files: {
          "scripts/tides.py":
            "import argparse\ndef main():\n    if offline:\n        return 3\n    return 1\nexit(main())\n",
        },
        marks: "return 3",
        says: "1 or 3",
      },
      {
        title: "Listed in a comment, which --help does not show",
        files: {
          "scripts/tides.sh":
            '# Exit codes: 2 usage, 4 offline\n[ "$1" = --help ] && usage\ntest "$1" || exit 2\nxtide || exit 4\n',
        },
        marks: "exit 2",
      },
    ],
  },
});
