import type { Skill, SkillFile } from "@skillcheck/core";
import { definePatterns, type PatternEntry } from "../patterns/index.js";
import { isToldToRun } from "../roles/role.js";
import type { ScriptLanguage } from "./language.js";
import type { ScriptScan } from "./scan.js";

interface Scanned {
  readonly file: SkillFile;
  readonly language: ScriptLanguage;
  readonly scan: ScriptScan;
}

/** Nearly every script holds these patterns' words, so one search is faster than a table's prefilter. */
const joined = (entries: Readonly<Record<string, PatternEntry>>): RegExp =>
  new RegExp(definePatterns(entries).source, "m");

/** A module may say that it is one: with a main guard that only objects, or in a comment. */
const REFUSES_TO_RUN = /__main__["']:\s{1,40}(?:raise (?!SystemExit)|pass\b)/;
const TO_BE_SOURCED = /\bsource (?:this|it|me)\b|\b(?:be|is) sourced\b|\bsourced (?:by|from)\b|^# sourced\b/i;
const READS_INPUT = /\b(?:argv|argparse|optparse|click|typer|fire|docopt|stdin|exit|SystemExit)\b/;
const NEVER_RUN = /^__init__\.py$|\.(?:d\.[cm]?ts|psm1|[jt]sx)$|\.(?:config|min)\.[cm]?[jt]s$/;
const MAIN_GUARD = joined({
  Python: { pattern: /__name__\s{0,4}==\s{0,4}["']__main__/, example: 'if __name__ == "__main__":' },
  CommonJS: { pattern: /require\.main\s{0,4}===?/, example: "if (require.main === module)" },
  "an ES module": { pattern: /import\.meta\.main|process\.argv\[1\]/, example: "if (import.meta.main)" },
  Bash: { pattern: /BASH_SOURCE.{0,8}\s[!=]=?\s"?\$\{?0/, example: '[[ "${BASH_SOURCE[0]}" == "$0" ]]' },
});

/** Code that does more than define something: a statement at the left margin, or a look at the command line. */
const STATEMENT: Readonly<Record<Exclude<ScriptLanguage, "powershell">, RegExp>> = {
  python: joined({
    "a block": { pattern: /^(?:for|while|with)\b/m, example: "for port in ports:" },
    "a call": { pattern: /^(?!load_dotenv)\w+\(/m, example: "print(table)" },
    "a method that acts": {
      pattern: /^[\w.]+\.(?:run|main|start|exit|save|dump|write\w*|show)\(/m,
      example: "app.run()",
    },
    "a question": { pattern: /^\w+ = (?:\w+\()?input\(/m, example: "day = int(input())" },
    "the command line": { pattern: /\bsys\.(?:argv|stdin)\b|\.parse_args\(/, example: "port = sys.argv[1]" },
  }),
  shell: joined({
    "a command": {
      pattern: /^(?!function\b|[\w:-]+[ \t]*\(\)|\w+=|(?:export|readonly|declare|set|source)\b)[\w"$[]/m,
      example: "xtide -l Cork",
    },
  }),
  javascript: joined({
    "a call": { pattern: /^(?:await )?(?:main|run|console\.log)\(/m, example: "await main();" },
    "the command line": {
      pattern: /\b(?:process\.(?:argv|exit|stdin|stdout)|Deno\.args|Bun\.argv)\b/,
      example: "const [port] = process.argv.slice(2);",
    },
  }),
};
const EXPORT = /^export\b|\bmodule\.exports\b/m;
const TOP_LEVEL_RUN = /^(?:await |void )?(?:main|run)\(/m;

export function isRunnable(skill: Skill, { file, language, scan }: Scanned, isImported: boolean): boolean {
  if (NEVER_RUN.test(file.name) || REFUSES_TO_RUN.test(scan.withoutComments.text)) return false;
  if (file.name === "__main__.py" || isToldToRun(skill, file)) return true;
  // A module's main guard often holds only a demonstration, which takes no arguments.
  if (MAIN_GUARD.test(scan.withoutComments.text))
    return language !== "python" || !isImported || READS_INPUT.test(scan.code.text);
  if (isImported) return false;
  if (language === "shell" && scan.comments.slice(0, 12).some(({ text }) => TO_BE_SOURCED.test(text))) return false;
  const code = scan.code.text;
  if (language === "javascript" && scan.source.text.startsWith("#!")) return true;
  if (language === "javascript" && EXPORT.test(code)) return TOP_LEVEL_RUN.test(code);
  return language === "powershell" ? code.trim() !== "" : STATEMENT[language].test(code);
}
