import { hookHandlersOf, loadCommandsOf, scanScript, scriptLanguageOf } from "@skillcheck/analysis";
import { cachedView, contains, type Place, type Skill } from "@skillcheck/core";
import type { ScannedFile } from "../scan/scan.js";
import { fenceAround, holding, isInlineCode, lineAround } from "./markdown-code.js";
import { isWarnedAgainst } from "./warnings.js";

/**
 * Where a command sits, which decides whether it runs:
 * - `script`, `hook` and `load` (a `!` command) run with nobody reading them;
 * - `example` (code in a document, or a script's message) and `prose` run if the agent follows them;
 * - `mention` is warned against, or is data in a script that cannot run it.
 */
export type Site = "script" | "hook" | "load" | "example" | "prose" | "mention";

export const runsUnread = (site: Site): boolean => site === "script" || site === "hook" || site === "load";

const OTHER_SCRIPT =
  /\.(?:rb|pl|php|lua|bat|cmd|vbs|fish|go|rs|java|cs|c|cpp|swift|applescript|mk|ipynb)$|(?:^|\/)(?:Makefile|justfile|\.envrc|(?:scripts|bin|hooks)\/[^./]+)$/i;
const HOOK_FILE = /(?:^|\/)(?:hooks|settings(?:\.local)?|\.?mcp|package|tasks)\.json$/;
const HOOK_KEY = /"(?:command|args|(?:pre|post)?install|prepare|bash|powershell)" ?:/;
export const TEST_FILE =
  /(?:^|\/)(?:tests?|__tests__|fixtures|evals?)\/|(?:^|[/_.-])(?:tests?|spec)[_.-][^/]*$|\.bats$/i;

export function isScript({ file, passage }: ScannedFile): boolean {
  return (
    !file.isMarkdown && (passage.text.startsWith("#!") || OTHER_SCRIPT.test(file.path) || !!scriptLanguageOf(file))
  );
}

const partsOf = cachedView(({ file, passage }: ScannedFile) => {
  const language = scriptLanguageOf(file);
  const scan = language && scanScript(passage, language);
  return {
    isShell: language === "shell" || language === "powershell",
    comments: scan?.comments.map(({ at }) => at) ?? [],
    strings: scan?.strings.map(({ at }) => at) ?? [],
    canRunText: RUNS_TEXT.test(scan?.withoutComments.text ?? ""),
  };
});

const RUNS_TEXT =
  /\b(?:subprocess|child_process|execa|system|popen|spawn\w{0,4}|exec\w{0,8}|eval|Command|pty|write\w{0,8})\b|\$`/i;
const RUNS_HERE = /\b(?:system|popen|spawn\w{0,4}|exec\w{0,8}|eval|run|call|check_\w{4,6}|getoutput|write\w{0,8}) ?\(/i;
const PRINTS =
  /\b(?:echo|printf|print|puts|console\.\w{3,5}|log(?:ger|ging)?(?:[._]\w{3,8})?|warn|info|die|fail|err(?:or)?|raise|throw|Write-\w{4,7}|stderr\.write|exit|help|usage)\b|\bcat <</i;
const MATCHES =
  /\b(?:re\.\w{3,9}|RegExp|e?grep|rg|match\w{0,3}|includes|assert\w{0,12}|expect|pattern\w?|regex\w{0,2})\b|=~|\br["'][^"']*$/i;
const PASSED_ON = /["'] ?(?:\| ?\w|>>? ?[^&\s])/;
const OPENS_CODE = /\beval\b|\$\(|sh -c|<<.{0,20}[|>]|[|>].{0,60}<</;

export function isInComment(scanned: ScannedFile, at: Place): boolean {
  const isCommentLine = /^\s*(?:#|\/\/|rem |:: )/i.test(lineAround(scanned.passage, at).before);
  return scriptLanguageOf(scanned.file) ? !!holding(partsOf(scanned).comments, at) : isCommentLine;
}

function siteInScript(scanned: ScannedFile, at: Place): Site {
  const { passage, file } = scanned;
  if (isInComment(scanned, at)) return "mention";
  const { strings, isShell, canRunText } = partsOf(scanned);
  const string = holding(strings, at);
  if (!string || at.end > string.end + (isShell ? 1 : 200)) return "script";

  // A heredoc starts on the line after its command, and a long argument on the line after its call.
  const opening = passage.text.slice(Math.max(0, string.start - 160), string.start).replace(/\s+["'`]*$/, "");
  const before = opening.slice(opening.lastIndexOf("\n") + 1);
  const { after } = lineAround(passage, string);
  if (isShell) {
    if (PASSED_ON.test(after) || OPENS_CODE.test(before)) return "script";
    if (MATCHES.test(before) || TEST_FILE.test(file.path)) return "mention";
    return PRINTS.test(before) ? "example" : "script";
  }
  if (RUNS_HERE.test(before) && !/stderr|stdout/.test(before)) return "script";
  if (MATCHES.test(before) || TEST_FILE.test(file.path)) return "mention";
  if (PRINTS.test(before)) return "example";
  return canRunText && !isListedAsBad(passage.text, at) ? "script" : "mention";
}

function isListedAsBad(text: string, { start }: Place): boolean {
  return /(?:block|deny|denied|forbid|danger|banned|suspicious)\w{0,20} ?[=:][^\]=]*$/i.test(
    text.slice(Math.max(0, start - 600), start),
  );
}

function siteInMainFile(skill: Skill, at: Place): Site | undefined {
  if (contains(skill.frontmatter.yaml, at)) {
    const isHook = hookHandlersOf(skill).some((handler) => contains(handler, at));
    // A host may read a hook where this parser gave up.
    return isHook || /\bcommand["']?:/.test(lineAround(skill.main.passage, at).before) ? "hook" : undefined;
  }
  return holding(loadPlacesOf(skill), at) && "load";
}

const loadPlacesOf = cachedView((skill: Skill) => loadCommandsOf(skill).map(({ at }) => at));

export function siteOf(skill: Skill, scanned: ScannedFile, at: Place): Site {
  const { file, passage } = scanned;
  if (isScript(scanned)) return siteInScript(scanned, at);
  const inMain = file === skill.main ? siteInMainFile(skill, at) : undefined;
  if (inMain) return inMain;
  if (HOOK_FILE.test(file.path) && HOOK_KEY.test(passage.text.slice(Math.max(0, at.start - 200), at.start)))
    return "hook";
  if (isWarnedAgainst(passage, at)) return "mention";
  return !file.isMarkdown || fenceAround(passage, at) || isInlineCode(passage, at) ? "example" : "prose";
}
