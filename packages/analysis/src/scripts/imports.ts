import type { Passage, Place, SkillFile } from "@skillcheck/core";
import type { ScriptLanguage } from "./language.js";
import type { ScriptScan } from "./scan.js";

export interface ScriptImport {
  /** As written: `yaml`, `.helpers`, `node:fs`, `./lib.js`, `$DIR/common.sh`. */
  readonly module: string;
  readonly at: Place;
  /** The skill's own file that it loads. */
  readonly file: SkillFile | undefined;
}

export interface WrittenImport {
  readonly module: Passage;
  /** The names in Python's `from module import …`, each of which may be a module itself. */
  readonly members?: readonly string[];
}

const PYTHON_IMPORT =
  /\b(?:from[ \t]+(?<from>[\w.\u0080-\uffff]+)[ \t]+import\b[ \t]*(?<members>\([^()]*\)|.*)|import[ \t]+(?<list>[\w., \t]+))/;
const JAVASCRIPT_IMPORT = /(?<![\w$.])(?:(?:from|import)\s{0,8}|(?:require|import)\s{0,8}\(\s{0,80})["'] {1,200}["']/;
const SHELL_SOURCE = /(?=[s.])(?<=(?:^|[;&|{]|\bthen|\belse)[ \t]{0,40})(?:source|\.)[ \t]+[^\s;&|][^\n;|]{0,300}/m;
const POWERSHELL_IMPORT =
  /(?=[.iu])(?<=(?:^|[;{])[ \t]{0,40})(?:\.|Import-Module|using module)[ \t]+[^\s;|][^\n;|]{0,300}/im;

function pythonImports({ code }: ScriptScan): WrittenImport[] {
  return code.findAll(PYTHON_IMPORT).flatMap((match): WrittenImport[] => {
    const { from, members = "" } = match.groups;
    // No published package has a name outside ASCII.
    if (from !== undefined && /[^\w.]/.test(from)) return [];
    const names = match.findAll(/(?<![\w.])(?<!\bas )(?!as\b)[\w.]+/).slice(1, from ? 2 : undefined);
    return names.map((module) => ({ module, members: members.match(/\w+/g) ?? [] }));
  });
}

function javaScriptImports({ code, source }: ScriptScan): WrittenImport[] {
  return code
    .findAll(JAVASCRIPT_IMPORT)
    .map((match) => ({ module: source.within(match).slice(match.text.search(/["']/) + 1, match.text.length - 1) }));
}

/** The path is often computed, so its last part, with whatever plainly leads up to it, stands for it. */
function sourcedFiles({ code, withoutComments }: ScriptScan, statement: RegExp): WrittenImport[] {
  return code.findAll(statement).flatMap((match) => {
    const written = withoutComments.within(match);
    const module =
      written.find(/(?<![\w${}./\\-])[\w${}./\\-]+\.(?:[bzk]?a?sh|ps[md]?1)\b/) ??
      written.find(/(?<=[\s"'])[^\s"'-][^\s"']*/);
    return module ? [{ module }] : [];
  });
}

export function importsIn(scan: ScriptScan, language: ScriptLanguage): WrittenImport[] {
  if (language === "python") return pythonImports(scan);
  if (language === "javascript") return javaScriptImports(scan);
  return sourcedFiles(scan, language === "shell" ? SHELL_SOURCE : POWERSHELL_IMPORT);
}
