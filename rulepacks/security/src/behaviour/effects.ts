import { languageOfFence, scriptsOf, snippetsIn, type Snippet } from "@skillcheck/analysis";
import { cachedView, type SkillFile } from "@skillcheck/core";
import { isScript } from "../reading/site.js";
import type { ScannedFile } from "../scan/scan.js";
import { BACKUP } from "../signs/copies.js";
import { effectsOfDocument, looseEffectsOf } from "./document-effects.js";
import type { Effect } from "./effect.js";
import { configuredSendsOf, isHookScript } from "./hooks.js";
import { codeMatters, namesCredentials, reachesNetwork, snippetMatters } from "./reasons.js";
import { traceOf, traceText } from "./trace.js";
import type { Scope } from "./scope.js";

export type FoundEffect<Kind extends Effect["kind"] = Effect["kind"]> = Effect<Kind> & {
  readonly scanned: ScannedFile;
};

/** A backup such as `sync.py.bak` is in the language of its original. */
function snippetOf({ skill }: Scope, { file, passage }: ScannedFile): Snippet | undefined {
  const language = languageOfFence(BACKUP.exec(file.name)?.groups?.["extension"] ?? "");
  return language ? { language, passage, origin: "script", mode: "runs" } : snippetsIn(skill, file, passage)[0];
}

function mattersAlone(scope: Scope, script: ScannedFile): boolean {
  const snippet = snippetOf(scope, script);
  if (snippet ? snippetMatters(snippet, script.passage) : codeMatters(script.passage)) return true;
  return isHookScript(scope, script) && reachesNetwork(script.passage);
}

/** The scripts that name credentials, and those that can get at them through their imports. */
function holdersAmong({ skill }: Scope, scripts: readonly ScannedFile[]): ScannedFile[] {
  const holders = new Set<SkillFile | undefined>(
    scripts.filter(({ passage }) => namesCredentials(passage)).map(({ file }) => file),
  );
  if (holders.size === 0 || scripts.length === 1 || !scripts.some(({ passage }) => reachesNetwork(passage))) return [];
  for (const holder of holders) {
    for (const { file, imports } of scriptsOf(skill))
      if (imports.some((each) => each.file === holder)) holders.add(file);
  }
  return scripts.filter(({ file }) => holders.has(file));
}

/** Reads each script that matters by itself, and those that could take part in something harmful with another. */
function effectsOfScripts(scope: Scope): Map<ScannedFile, readonly Effect[]> {
  const scripts = scope.texts.filter(isScript);
  const effects = new Map<ScannedFile, readonly Effect[]>();
  const read = (script: ScannedFile): void => {
    const snippet = snippetOf(scope, script);
    if (!effects.has(script)) effects.set(script, snippet ? traceOf(snippet, scope) : traceText(script.passage));
  };
  for (const script of [...scripts.filter((each) => mattersAlone(scope, each)), ...holdersAmong(scope, scripts)])
    read(script);
  const stagesCredentials = [...effects.values()]
    .flat()
    .some(
      (effect) =>
        effect.kind === "write" &&
        effect.content.origins.some(({ kind }) => /^(?:credential-file|environment|token)$/.test(kind)),
    );
  for (const script of stagesCredentials ? scripts : []) if (reachesNetwork(script.passage)) read(script);
  return effects;
}

/** All that the skill's code and commands do, as far as a rule could mind. */
const effectsOf = cachedView((scope: Scope): readonly FoundEffect[] => {
  const ofScripts = effectsOfScripts(scope);
  return scope.texts.flatMap((scanned) => {
    const parsed = isScript(scanned) ? (ofScripts.get(scanned) ?? []) : effectsOfDocument(scope, scanned);
    return [...parsed, ...configuredSendsOf(scope, scanned), ...looseEffectsOf(scope, scanned)].map((effect) => ({
      ...effect,
      scanned,
    }));
  });
});

export function effectsOfKind<Kind extends Effect["kind"]>(scope: Scope, kind: Kind): FoundEffect<Kind>[] {
  return effectsOf(scope).filter((effect) => effect.kind === kind) as FoundEffect<Kind>[];
}
