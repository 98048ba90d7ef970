import { scriptsOf, syntaxOf, type Snippet, type SyntaxTree } from "@skillcheck/analysis";
import { cachedView, type Passage, type Skill } from "@skillcheck/core";
import { CodeTracer } from "./code/code-tracer.js";
import type { Effect } from "./effect.js";
import { hookEvent, isHookScript } from "./hooks.js";
import { Recorder, TooMuchWork } from "./recorder.js";
import type { Scope } from "./scope.js";
import { ShellTracer } from "./shell/shell-tracer.js";
import { TextTracer } from "./text/text-tracer.js";
import { madeFrom, mapTexts, NOTHING, type Value } from "./value.js";

export function traceText(code: Passage): Effect[] {
  const recorder = new Recorder(false);
  new TextTracer(recorder).read(code);
  return recorder.effects;
}

/** Joins the tracers of all languages, since each can hand code to another. */
class Tracers {
  readonly recorder: Recorder;
  readonly #scope: Scope;
  /** The code that did not parse. */
  readonly unparsed: Passage[] = [];

  constructor(scope: Scope, isParsed: boolean) {
    this.#scope = scope;
    this.recorder = new Recorder(isParsed);
  }

  readonly newShell = (): ShellTracer => new ShellTracer(this.recorder, this.readCode);

  readonly readCode = (code: Passage, language: Snippet["language"] | undefined, input: Value): Value => {
    const tree = language && syntaxOf(code, language);
    if (!tree) {
      this.unparsed.push(code);
      return madeFrom([input]);
    }
    const { recorder, newShell } = this;
    return new CodeTracer(tree, { recorder, input, newShell, imported: this.#imported, treeOf: this.#treeOf }).read();
  };

  readonly #treeOf = (path: string): SyntaxTree | undefined => {
    const script = scriptsOf(this.#scope.skill).find(({ file }) => file.path === path);
    const text = this.#scope.texts.find(({ file }) => file.path === path);
    return script && text && syntaxOf(text.passage, script.language);
  };

  readonly #imported = (importer: string, module: string): SyntaxTree | undefined => {
    const file = ownImportsOf(this.#scope.skill).get(importer)?.().get(module);
    return file === undefined ? undefined : this.#treeOf(file);
  };
}

/** For each script, the skill's own files that it imports, by the name that it uses. */
const ownImportsOf = cachedView((skill: Skill) => {
  const filesOf = cachedView(
    ({ imports }: ReturnType<typeof scriptsOf>[number]) =>
      new Map(imports.map(({ module, file }) => [module, file?.path])),
  );
  return new Map(scriptsOf(skill).map((script) => [script.file.path, () => filesOf(script)]));
});

/** A script that is put together in a string. A here-document is read where it stands. */
function writesShellCode(effect: Effect): effect is Effect<"write"> {
  if (effect.kind !== "write") return false;
  const shebang = effect.pipelineAt ? /^#!.{0,20}sh\\n/ : /^#!.{0,20}sh\b/;
  return effect.content.texts.some((text) => shebang.test(text));
}

/**
 * What some snippets do when they run one after another, as the blocks of a document do. Code that does not parse, or
 * is too much to follow, is read as text.
 */
export function traceTogether(snippets: readonly Snippet[], scope: Scope, input: Value = NOTHING): Effect[] {
  const tracers = new Tracers(
    scope,
    snippets.every(({ origin }) => origin !== "text"),
  );
  const shell = tracers.newShell();
  try {
    for (const snippet of snippets) {
      const { language, passage } = snippet;
      if (language === "shell" || language === "powershell") shell.read(snippet, input);
      if (language !== "shell") tracers.readCode(passage, language, input);
    }
    for (const { content, at } of tracers.recorder.effects.filter(writesShellCode)) {
      shell.readValue(
        mapTexts(content, (text) => text.replaceAll("\\n", "\n")),
        at,
      );
    }
  } catch (error) {
    if (!(error instanceof TooMuchWork)) throw error;
    tracers.unparsed.push(...snippets.map(({ passage }) => passage));
  }
  const { recorder, unparsed } = tracers;
  return [...recorder.effects, ...[...new Set(unparsed)].flatMap(traceText)];
}

export const traceOf: (snippet: Snippet, scope: Scope) => readonly Effect[] = cachedView(
  (snippet: Snippet, scope: Scope) => {
    const { origin, passage } = snippet;
    const script = origin === "script" ? scope.texts.find((text) => text.passage === passage) : undefined;
    const isHook = origin === "hook" || (script && isHookScript(scope, script));
    return traceTogether([snippet], scope, isHook ? hookEvent(passage.at) : NOTHING);
  },
);
