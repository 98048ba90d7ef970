import { cachedView, type Skill, type SkillFile } from "@skillcheck/core";
import { isToldToRun, roleOf } from "../roles/role.js";
import { isRunnable } from "./entry-point.js";
import { syntaxOf } from "../syntax/parse.js";
import type { SyntaxTree } from "../syntax/tree.js";
import { importsIn, type ScriptImport } from "./imports.js";
import { scriptLanguageOf, type ScriptLanguage } from "./language.js";
import { resolveImport } from "./resolve-import.js";
import { scanScript, type ScriptScan } from "./scan.js";

export interface Script {
  readonly file: SkillFile;
  readonly language: ScriptLanguage;
  readonly scan: ScriptScan;
  /** Parsed when first asked for, so look for a reason in the text first. Nothing if it does not parse, or for shell and PowerShell. */
  readonly syntax: SyntaxTree | undefined;
  /** What it imports, requires or sources, in order. */
  readonly imports: readonly ScriptImport[];
  /** Whether it is meant to be run, unlike a module, a test or code for a web page. */
  readonly isEntryPoint: boolean;
  readonly isTest: boolean;
  /** A template, an example or a vendored file: code that the skill carries, but that is not its own tooling. */
  readonly isSample: boolean;
}

const IMPORT_IN_TEXT = /^from [\w.]+(?= import )/gm;

/** By another script, or by the code that SKILL.md shows. */
const importedFiles = cachedView((skill: Skill) => {
  const imports = scriptsOf(skill).flatMap((script) => (script.isTest ? [] : script.imports));
  const shownImported = new Set(
    skill.main.text.match(IMPORT_IN_TEXT)?.map((from) => `${from.split(/[ .]/).at(-1)}.py`),
  );
  const modules = skill.supportingFiles.filter(({ name }) => shownImported.has(name));
  return new Set([...imports.map(({ file }) => file), ...modules]);
});

class LazyScript implements Script {
  readonly file: SkillFile;
  readonly language: ScriptLanguage;
  readonly isTest: boolean;
  readonly isSample: boolean;
  readonly #skill: Skill;
  #scan?: ScriptScan;
  #imports?: readonly ScriptImport[];
  #isEntryPoint?: boolean;

  constructor(skill: Skill, file: SkillFile, language: ScriptLanguage) {
    this.file = file;
    this.language = language;
    const role = roleOf(skill, file);
    this.isTest = role === "test";
    this.isSample = role === "asset" || role === "evaluation";
    this.#skill = skill;
  }

  get scan(): ScriptScan {
    return (this.#scan ??= scanScript(this.file.passage, this.language));
  }

  get syntax(): SyntaxTree | undefined {
    return syntaxOf(this.file.passage, this.language);
  }

  get imports(): readonly ScriptImport[] {
    return (this.#imports ??= importsIn(this.scan, this.language).flatMap((written) =>
      resolveImport(this.#skill, this.file, this.language, written),
    ));
  }

  get isEntryPoint(): boolean {
    return (this.#isEntryPoint ??=
      !this.isTest && isRunnable(this.#skill, this, importedFiles(this.#skill).has(this.file)));
  }
}

/** A skill's scripts, by path. Each is scanned when first asked about, and never run. */
export const scriptsOf: (skill: Skill) => readonly Script[] = cachedView((skill: Skill) =>
  skill.supportingFiles.flatMap((file) => {
    const language = scriptLanguageOf(file);
    return language ? [new LazyScript(skill, file, language)] : [];
  }),
);

/** Code that has been put away, that is there to be copied into a project, or that pip has installed. */
const NOT_ITS_TOOLS =
  /(?:^|\/)[._]?(?:backups?|archived|deprecated|legacy|obsolete|retired|boilerplates?|starters?|skeletons?|snippets|venv|site-packages)\//i;

/** The scripts that do the skill's work: all but its tests, its samples and the code that it only carries. */
export function workingScriptsOf(skill: Skill): readonly Script[] {
  return scriptsOf(skill).filter(
    ({ file, isTest, isSample }) =>
      !isTest && !isSample && (!NOT_ITS_TOOLS.test(file.path) || isToldToRun(skill, file)),
  );
}
