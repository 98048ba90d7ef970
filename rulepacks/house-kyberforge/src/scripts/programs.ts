import { scriptsOf, workingScriptsOf, type Script } from "@skillcheck/analysis";
import { cachedView, type Skill } from "@skillcheck/core";

/** A script that is run, with the skill's modules that it loads. */
export interface Program {
  readonly entry: Script;
  /** The entry point first. */
  readonly parts: readonly Script[];
}

/** Libraries that answer `--help` by themselves. */
const PARSER =
  /^(?:argparse|optparse|click|rich_click|typer|fire|docopt|cyclopts|absl|commander|yargs|meow|cac|citty|sade|clipanion|@oclif\/core)(?:$|[./])/;
const HELP_FLAG =
  /--help\b|(?<![\w-])-h(?:["']?\)|\|)|["']-h["']|\bhelp["']?\s{0,2}[:)|]|\.help\b|getopts ["']?[\w:]{0,60}h/;
const POWERSHELL_HELP = /^[\s#<]{0,40}\.(?:SYNOPSIS|DESCRIPTION)\b|\[switch\] ?\$help\b/im;
const HANDS_OVER = /^[ \t]{0,60}(?:exec |(?:python3?|node|uv|npx|bash|"?\$\{?\w{1,40}\}?"?) ).{0,300}"\$@"/m;
const BORROWED_MAIN = /^from (?<module>[\w.]+) import (?:main|cli|app)$/m;
const STARTS_PROCESS = /\bsubprocess\b|\bos\.exec|\bchild_process\b/;
const PASSES_ARGUMENTS =
  /(?:(?<!main|parse\w{0,20}|len)\(|[+*,] ?|\.\.\.)(?:sys\.argv\[1:\]|process\.argv\.slice\(2\)(?!\.))/;

export const programsOf = cachedView((skill: Skill): readonly Program[] => {
  const byFile = new Map(scriptsOf(skill).map((script) => [script.file, script]));
  return workingScriptsOf(skill)
    .filter(({ isEntryPoint }) => isEntryPoint)
    .map((entry) => {
      const parts = new Set([entry]);
      for (const { imports } of parts) {
        for (const { file } of imports) parts.add((file && byFile.get(file)) ?? entry);
      }
      return { entry, parts: [...parts] };
    });
});

/** The parts that may read the command line: another entry point that is imported keeps its flags to itself. */
export function commandLinePartsOf({ entry, parts }: Program): Script[] {
  return parts.filter((part) => part === entry || !part.isEntryPoint);
}

/** Whether it passes its arguments to another program, whose flags are then its own. */
export function isWrapper({ entry }: Program): boolean {
  const { language, scan, imports } = entry;
  const { text } = scan.withoutComments;
  if (language === "shell") return HANDS_OVER.test(text);
  const lender = BORROWED_MAIN.exec(text)?.groups?.["module"];
  if (imports.some(({ module, file }) => module === lender && !file)) return true;
  return STARTS_PROCESS.test(text) && PASSES_ARGUMENTS.test(text);
}

function answersHelp({ language, imports, scan }: Script): boolean {
  if (language === "powershell") return POWERSHELL_HELP.test(scan.source.text);
  const hasParser = imports.some(({ module }) => PARSER.test(module)) && !scan.code.text.includes("add_help=False");
  return hasParser || HELP_FLAG.test(scan.withoutComments.text);
}

export function hasHelp(program: Program): boolean {
  return commandLinePartsOf(program).some(answersHelp);
}
