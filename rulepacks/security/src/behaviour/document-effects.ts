import { snippetsIn, type Snippet } from "@skillcheck/analysis";
import type { Passage, Place } from "@skillcheck/core";
import { statementsAt } from "../reading/excerpts.js";
import { holding } from "../reading/markdown-code.js";
import { isCode } from "../reading/standing.js";
import type { ScannedFile } from "../scan/scan.js";
import { DOCUMENT_REACH, type Effect } from "./effect.js";
import { codeMatters, isShell, notablePlacesIn, snippetMatters } from "./reasons.js";
import { looseCommandsIn } from "./text/loose-commands.js";
import { traceOf, traceText, traceTogether } from "./trace.js";
import type { Scope } from "./scope.js";

/** What the code in a file that is no script does: its hooks, its blocks and its code spans. */
export function effectsOfDocument(scope: Scope, scanned: ScannedFile): Effect[] {
  const { skill } = scope;
  const { file, passage } = scanned;
  const hasCode = codeMatters(passage);
  if (file.isMarkdown && file !== skill.main && !hasCode && notablePlacesIn(passage).length === 0) return [];
  const snippets = snippetsIn(skill, file, passage);
  const isAlone = (snippet: Snippet): boolean =>
    snippet.mode === "runs" || (hasCode && !isShell(snippet) && snippetMatters(snippet, passage));
  const steps = snippets.filter((snippet) => isShell(snippet) && snippet.mode !== "runs");
  return [
    ...snippets.filter(isAlone).flatMap((snippet) => traceOf(snippet, scope)),
    ...traceTogether(stepsThatMatter(steps, passage), scope),
    ...(hasCode
      ? otherCodeIn(scope, scanned, snippets)
          .filter((code) => codeMatters(code, passage))
          .flatMap(traceText)
      : []),
  ];
}

/** A document's steps share their variables and files, so those next to one that matters are read with it. */
function stepsThatMatter(steps: readonly Snippet[], file: Passage): Snippet[] {
  const places = steps
    .filter((step) => snippetMatters(step, file))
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

/** What the commands in prose, comments, strings and formats that have no parser here would do. */
export function looseEffectsOf(scope: Scope, scanned: ScannedFile): Effect[] {
  const { file, passage } = scanned;
  const isClaimed = (at: Place): boolean => isCode(scope.skill, scanned, at);
  const offsets = notablePlacesIn(passage)
    .filter((at) => !isClaimed(at))
    .map(({ start }) => start);
  const snippets = statementsAt(offsets, passage).flatMap((line) => looseCommandsIn(line, isClaimed));
  // Loose commands of a script or a build file belong together. Those of a document may be far apart.
  const groups = file.isMarkdown ? snippets.map((snippet) => [snippet]) : [snippets];
  return groups.flatMap((group) => traceTogether(group, scope)).filter(({ at }) => !isClaimed(at));
}
