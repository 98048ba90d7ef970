import {
  commandsOf,
  interpretedBy,
  scanScript,
  snippetsIn,
  syntaxOf,
  type Command,
  type Snippet,
} from "@skillcheck/analysis";
import { cachedView, contains, type Place, type Skill } from "@skillcheck/core";
import type { ScannedFile } from "../scan/scan.js";
import { holding, lineAround } from "./markdown-code.js";

/**
 * What a place is to the parser of the code around it: `code` itself, `data` such as a comment or a printed string, or
 * `unknown`, where no parser reads it or it is text that another program may run.
 */
export type Standing = "code" | "data" | "unknown";

const PRINTS =
  /\b(?:echo|printf|print\w{0,2}|puts|console\.\w{3,5}|log\w{0,10}|warn\w{0,3}|info|die|fail|fatal|abort|err(?:or)?|raise|throw|Write-\w{4,7}|help|usage|say|msg|note)\b/i;
const MATCHES =
  /\b(?:re\.\w{3,9}|regexp?|[efp]?grep|rg|match\w{0,3}|includes|contains|assert\w{0,12}|expect|patterns?)\b|=~/i;

/** Whether a command only prints or tests its arguments, and hands them to no shell and no file. */
export function onlyShowsArguments({ name, program, pipedTo, redirects }: Command): boolean {
  const isPassedOn =
    pipedTo.some((next) => interpretedBy(next)?.from === "input" || /^(?:tee|crontab|at|ssh)$/.test(next.name)) ||
    redirects.some(({ operator, target }) => /^>>?$/.test(operator) && !target.text.startsWith("/dev/"));
  const words = name.replace(/_/g, " ");
  return (
    !program ||
    (!isPassedOn && (/^(?:cat|test|\[|:|jq|sed|awk|git)$/.test(name) || PRINTS.test(words) || MATCHES.test(words)))
  );
}

const writesFile = ({ redirects }: Command): boolean =>
  redirects.some(({ operator, target }) => operator.includes(">") && !/^(?:\/dev\/null|\d)$/.test(target.text));

/**
 * The script's own functions that start no program by its name, and only print or test. What they run from an argument
 * is found by following it, so any other text that they are given is a hint.
 */
function plainFunctionsAmong(commands: readonly Command[]): Set<string> {
  const isPlain = (command: Command): boolean =>
    command.pipedTo.length === 0 &&
    !writesFile(command) &&
    (/^(?:local|return|exit|command|which|type|)$/.test(command.name) || onlyShowsArguments(command));
  const functions = new Set(commands.flatMap(({ inFunction }) => inFunction ?? []));
  for (const command of commands) if (command.inFunction && !isPlain(command)) functions.delete(command.inFunction);
  return functions;
}

type Stretch = Place & { readonly standing: Standing };

/** The stretches of shell code in the order of the text. */
const stretchesOf = cachedView((snippet: Snippet): readonly Stretch[] => {
  const commands = commandsOf(snippet);
  const plain = plainFunctionsAmong(commands);
  const marks = commands.flatMap((command): Stretch[] => {
    const isKept = plain.has(command.name) && command.pipedTo.length === 0 && !writesFile(command) && !command.parent;
    const standing = isKept || onlyShowsArguments(command) ? "data" : "unknown";
    const texts = [
      ...command.args,
      ...command.assignments.flatMap(({ values }) => values),
      ...command.redirects.map(({ target }) => target),
    ];
    return [
      { ...command.at, standing: "code" },
      ...texts
        .filter(({ text }) => /\s/.test(text) || (standing === "data" && command.name !== "git" && command.program))
        .map(({ at }): Stretch => ({ ...at, standing })),
    ];
  });
  return flattened(marks);
});

/** Cuts nested stretches into pieces that do not overlap. The innermost decides. */
function flattened(nested: readonly Stretch[]): Stretch[] {
  const pieces: Stretch[] = [];
  const open: Stretch[] = [];
  let done = 0;
  const advanceTo = (offset: number): void => {
    for (let top = open.at(-1); top; top = open.at(-1)) {
      const end = Math.min(top.end, offset);
      if (end > done) pieces.push({ ...top, start: done, end });
      done = Math.max(done, end);
      if (top.end > offset) break;
      open.pop();
    }
    done = Math.max(done, offset);
  };
  for (const stretch of nested.toSorted((a, b) => a.start - b.start || b.end - a.end)) {
    advanceTo(stretch.start);
    open.push(stretch);
  }
  advanceTo(Infinity);
  return pieces;
}

const quotedIn = cachedView(({ passage, language }: Snippet) => {
  const { comments, strings } = scanScript(passage, language);
  return { comments: comments.map(({ at }) => at), strings: strings.map(({ at }) => at) };
});

function standingIn(snippet: Snippet, at: Place): Standing {
  const { language, passage, origin } = snippet;
  if (language === "shell") {
    const stretch = holding(stretchesOf(snippet), at);
    if (stretch) return stretch.standing;
    // Between the commands stand comments and the patterns of `case` and `[[`, and in a document also output.
    const { comments, strings } = quotedIn(snippet);
    return holding(comments, at) || (origin === "script" && holding(strings, at)) ? "data" : "unknown";
  }
  if (holding(quotedIn(snippet).comments, at)) return "data";
  if (!isInString(snippet, at)) return "code";
  // The tracer finds the strings that are run, but only in code that parses.
  return syntaxOf(passage, language) ? "data" : "unknown";
}

const snippetPlacesOf = cachedView(({ file, passage }: ScannedFile, skill: Skill) =>
  snippetsIn(skill, file, passage)
    .map((snippet) => ({ ...snippet.passage.at, snippet }))
    .sort((a, b) => a.start - b.start),
);

export const snippetAt = (skill: Skill, scanned: ScannedFile, at: Place): Snippet | undefined =>
  holding(snippetPlacesOf(scanned, skill), at)?.snippet;

export function standingOf(skill: Skill, scanned: ScannedFile, at: Place): Standing {
  const snippet = snippetAt(skill, scanned, at);
  return snippet ? standingIn(snippet, at) : "unknown";
}

/** In a script that no parser reads: a comment, or a string that its line prints or matches. */
export function looksLikeData({ passage }: ScannedFile, at: Place): boolean {
  const { before } = lineAround(passage, at);
  const [lead = "", quoted] = before.split(/["'`]/, 2);
  return (
    /^\s*(?:#|\/\/|rem |:: )/i.test(before) ||
    (quoted !== undefined && !/\b(?:system|exec\w*|eval)\b/.test(lead) && (PRINTS.test(lead) || MATCHES.test(lead)))
  );
}

/** Whether a place is code itself. Unlike `standingOf`, this parses no Python or JavaScript. */
export function isCode(skill: Skill, scanned: ScannedFile, at: Place): boolean {
  const snippet = snippetAt(skill, scanned, at);
  return !!snippet && (snippet.language === "shell" || !isInString(snippet, at)) && standingIn(snippet, at) === "code";
}

function isInString(snippet: Snippet, at: Place): boolean {
  const string = holding(quotedIn(snippet).strings, at);
  return !!string && contains({ ...string, end: string.end + 1 }, at);
}

/** In a document's code: a string that is given to a function which runs nothing. */
export function isGivenAsText({ passage }: ScannedFile, at: Place): boolean {
  const [, callee] = /([\w.:]{1,60})\((?:[\w&*]{1,30}, ?){0,3}"[^"]*$/.exec(lineAround(passage, at).before) ?? [];
  return (
    callee !== undefined &&
    !/system|exec|eval|popen|spawn|run|shell|command|process|start|call|bash|write/i.test(callee)
  );
}
