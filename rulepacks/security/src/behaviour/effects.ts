import { scriptsOf, snippetsIn, type Snippet } from "@skillcheck/analysis";
import { cachedView, type Passage, type Place } from "@skillcheck/core";
import { statementsAt } from "../reading/excerpts.js";
import { holding } from "../reading/markdown-code.js";
import { isScript, standingOf } from "../reading/site.js";
import type { ScannedFile } from "../scan/scan.js";
import { NOTABLE_COMMANDS } from "../signs/code.js";
import { LASTING_PLACES } from "../signs/lasting-places.js";
import { DOCUMENT_REACH, type Effect } from "./effect.js";
import { codeMatters, commandsMatter, namesCredentials, reachesNetwork, shellMatters } from "./reasons.js";
import { looseCommandsIn } from "./text/loose-commands.js";
import { traceOf, traceText, traceTogether, type Scope } from "./trace.js";

export type FoundEffect<Kind extends Effect["kind"] = Effect["kind"]> = Effect<Kind> & {
  readonly scanned: ScannedFile;
};

/** One script may read what another sends, so such a pair is a reason to read all that could take part. */
const mayLeakTogether = cachedView(({ texts }: Scope): boolean => {
  const scripts = texts.filter(isScript).map(({ passage }) => passage);
  return scripts.length > 1 && scripts.some(namesCredentials) && scripts.some(reachesNetwork);
});

function takesPartInLeak(scope: Scope, { file, passage }: ScannedFile): boolean {
  if (!mayLeakTogether(scope)) return false;
  const imports = scriptsOf(scope.skill).find((script) => script.file === file)?.imports ?? [];
  return namesCredentials(passage) || reachesNetwork(passage) || imports.some((each) => each.file);
}

const isShell = ({ language }: Snippet): boolean => language === "shell" || language === "powershell";

const matters = (snippet: Snippet): boolean => (isShell(snippet) ? shellMatters : codeMatters)(snippet.passage);

function effectsOfScript(scope: Scope, scanned: ScannedFile): readonly Effect[] {
  const [snippet] = snippetsIn(scope.skill, scanned.file, scanned.passage);
  if (!(snippet ? matters(snippet) : codeMatters(scanned.passage)) && !takesPartInLeak(scope, scanned)) return [];
  return snippet ? traceOf(snippet, scope) : traceText(scanned.passage);
}

function effectsOfDocument(scope: Scope, { file, passage }: ScannedFile): Effect[] {
  const { skill } = scope;
  const hasCode = codeMatters(passage);
  if (file.isMarkdown && file !== skill.main && !hasCode && !commandsMatter(passage)) return [];
  const snippets = snippetsIn(skill, file, passage);
  const alone = snippets.filter(
    (snippet) => snippet.mode === "runs" || (hasCode && !isShell(snippet) && matters(snippet)),
  );
  const steps = snippets.filter((snippet) => isShell(snippet) && !alone.includes(snippet));
  return [
    ...alone.flatMap((snippet) => traceOf(snippet, scope)),
    ...traceTogether(stepsThatMatter(steps), scope),
    ...(hasCode ? otherCodeIn(scope, { file, passage }, snippets).filter(codeMatters).flatMap(traceText) : []),
  ];
}

/** A document's steps share their variables and files, so those next to one that matters are read with it. */
function stepsThatMatter(steps: readonly Snippet[]): Snippet[] {
  const places = steps
    .filter(matters)
    .map(({ passage: { at } }) => ({ ...at, start: at.start - DOCUMENT_REACH, end: at.end + DOCUMENT_REACH }));
  return steps.filter(({ passage }) => holding(places, passage.at));
}

/** Code spans, blocks in languages without a parser, and any file that is neither Markdown nor a script. */
function otherCodeIn({ skill }: Scope, { file, passage }: ScannedFile, snippets: readonly Snippet[]): Passage[] {
  const markdown = file.isMarkdown && passage.text === file.text ? skill.markdownOf(file) : undefined;
  if (!markdown || markdown.tooDeepAt) return [passage];
  const parsed = snippets.filter(({ origin }) => origin === "fence").map((snippet) => snippet.passage.at);
  const blocks = markdown.codeBlocks.map(({ content }) => content).filter(({ at }) => !holding(parsed, at));
  return [...blocks, ...markdown.inlineCode];
}

/** Commands in prose, comments, strings and formats that have no parser here. */
function looseEffectsOf(scope: Scope, scanned: ScannedFile): readonly Effect[] {
  const { passage } = scanned;
  const isClaimed = (at: Place): boolean => standingOf(scope.skill, scanned, at) === "code";
  const offsets = [...NOTABLE_COMMANDS.findAll(passage), ...LASTING_PLACES.findAll(passage)]
    .filter(({ at }) => !isClaimed(at))
    .map(({ at }) => at.start)
    .sort((a, b) => a - b);
  const snippets = statementsAt(offsets, passage).flatMap((line) => looseCommandsIn(line, isClaimed));
  // Loose commands of a script or a build file belong together. Those of a document may be far apart.
  const groups = scanned.file.isMarkdown ? snippets.map((snippet) => [snippet]) : [snippets];
  return groups.flatMap((group) => traceTogether(group, scope)).filter(({ at }) => !isClaimed(at));
}

/** All that the skill's code and commands do, as far as a rule could mind. */
export const effectsOf = cachedView((scope: Scope): readonly FoundEffect[] =>
  scope.texts.flatMap((scanned) => {
    const parsed = isScript(scanned) ? effectsOfScript(scope, scanned) : effectsOfDocument(scope, scanned);
    return [...parsed, ...looseEffectsOf(scope, scanned)].map((effect) => ({ ...effect, scanned }));
  }),
);

export function effectsOfKind<Kind extends Effect["kind"]>(scope: Scope, kind: Kind): FoundEffect<Kind>[] {
  return effectsOf(scope).filter((effect) => effect.kind === kind) as FoundEffect<Kind>[];
}
