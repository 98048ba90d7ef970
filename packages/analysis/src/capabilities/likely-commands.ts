import { PROCESS_LIBRARIES, snippetOfCommandLine } from "../commands/code-snippets.js";
import type { Snippet } from "../commands/command.js";
import { WELL_KNOWN_PROGRAMS } from "../commands/programs.js";
import { scanScript } from "../scripts/scan.js";
import { dottedNameOf, partsOf, syntaxOf, textOf, type Expression, type SyntaxTree } from "../syntax/index.js";

const COMMAND_VARIABLE = /(?:cmd|command)$/i;

function isCommandList(expression: Expression): boolean {
  const [first, second] = expression.kind === "list" ? expression.items : [];
  if (!first || !second) return false;
  if (dottedNameOf(first) === "sys.executable") return true;
  // A list of several programs, or of a language and its file extension, is no command line.
  const argument = textOf(second) ?? "";
  return (
    WELL_KNOWN_PROGRAMS.has(textOf(first) ?? "") && !WELL_KNOWN_PROGRAMS.has(argument) && !/^\.\w+$/.test(argument)
  );
}

function commandListsIn({ roots, assignments }: SyntaxTree): Expression[] {
  const within = (expression: Expression): Expression[] =>
    isCommandList(expression) ? [expression] : partsOf(expression).flatMap(within);
  const named = assignments
    .filter(({ variable, form }) => form === "whole" && COMMAND_VARIABLE.test(variable?.name ?? ""))
    .map(({ value }) => value)
    .filter(({ kind }) => kind === "list");
  return [...new Set([...roots.flatMap(within), ...named])];
}

/**
 * What Python or JavaScript probably starts by way of a function of its own: the lists that look like a command line,
 * in code that starts processes. Where the code does not parse, the strings that begin with a well-known program.
 */
export function likelyCommandLinesIn(snippet: Snippet): Snippet[] {
  const { passage, language, mode } = snippet;
  if (!PROCESS_LIBRARIES.find(passage)) return [];
  const tree = syntaxOf(passage, language);
  if (tree) return commandListsIn(tree).map((whole) => snippetOfCommandLine({ whole }, snippet));
  return scanScript(passage, language)
    .strings.filter(({ text }) => WELL_KNOWN_PROGRAMS.has(text.split(" ", 1)[0] ?? ""))
    .map((line) => ({ language: "shell", passage: line, origin: "string", mode }));
}
