import type { SkillFile } from "@skillcheck/core";
import type { ScriptLanguage } from "./language.js";
import type { ScriptScan } from "./scan.js";

const TEST_FOLDER = /(?:^|\/)(?:tests?|__tests__|__mocks__|fixtures|testdata)\//i;
const TEST_NAME = /^(?:test_.*\.py|conftest\.py)$|[._](?:tests?|spec)\.\w+$|\.bats$/i;
const SAMPLE =
  /(?:^|\/)(?:assets|references?|evals|vendor|(?:[\w-]{1,40}[-_])?(?:templates?|examples?|samples?))\/|\.(?:min|bundle|umd|template|example)\.\w+$|^scripts\/(?:example|sample)[-_]/i;
const NEVER_RUN = /^__init__\.py$|\.(?:d\.[cm]?ts|psm1|[jt]sx)$|\.(?:config|min)\.[cm]?[jt]s$/;
const MAIN_GUARD =
  /__name__\s{0,4}==\s{0,4}["']__main__|require\.main\s{0,4}===?|import\.meta\.main|process\.argv\[1\]|BASH_SOURCE.{0,8}\s[!=]=?\s"?\$\{?0/;

/** A line at the left margin that does more than define something. */
const STATEMENT: Readonly<Record<ScriptLanguage, RegExp>> = {
  python: /^(?:(?:for|while|with)\b|(?!sys\.path|logg|warnings\.)[\w.]+\()|\bsys\.argv\b|\.parse_args\(/m,
  shell: /^(?!function\b|[\w:-]+[ \t]*\(\)|\w+=|(?:export|readonly|declare|set|source)\b)[\w"$[]/m,
  javascript:
    /\b(?:process\.(?:argv|exit|stdin|stdout)|Deno\.args|Bun\.argv)\b|^(?:await )?(?:main|run|console\.log)\(/m,
  powershell: /\S/,
};
const EXPORT = /^export\b|\bmodule\.exports\b/m;
const TOP_LEVEL_RUN = /^(?:await |void )?(?:main|run)\(/m;

export function isTestFile({ path, name }: SkillFile): boolean {
  return TEST_FOLDER.test(path) || TEST_NAME.test(name);
}

export function isSampleFile({ path }: SkillFile): boolean {
  return SAMPLE.test(path);
}

export function isRunnable(file: SkillFile, language: ScriptLanguage, scan: ScriptScan, isImported: boolean): boolean {
  if (NEVER_RUN.test(file.name)) return false;
  if (file.name === "__main__.py" || MAIN_GUARD.test(scan.withoutComments.text)) return true;
  if (isImported) return false;
  const code = scan.code.text;
  if (language === "javascript" && scan.source.text.startsWith("#!")) return true;
  if (language === "javascript" && EXPORT.test(code)) return TOP_LEVEL_RUN.test(code);
  return STATEMENT[language].test(code);
}
