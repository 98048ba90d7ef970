import { cachedView, Passage, type Place } from "@skillcheck/core";
import { definePatterns } from "../patterns/index.js";
import { argumentOf, dottedNameOf, syntaxOf, type CallExpression, type Expression } from "../syntax/index.js";
import type { Snippet } from "./command.js";
import { rewrite, stitch, type Piece } from "./stitch.js";

/** What Python or JavaScript starts, written as a line for a shell. */
export interface CommandLineSnippet extends Snippet {
  /** What the code puts into the line. Each stands there as a shell variable of this name. */
  readonly inserted: ReadonlyMap<string, Expression>;
}

/** One expression that holds the whole command, as a string or a list, or else its words. */
export type CommandLine = { readonly whole: Expression } | { readonly words: readonly Expression[] };

/** A file without one of these starts no process, and need not be parsed to learn that. */
export const PROCESS_LIBRARIES = definePatterns({
  "Python's": {
    pattern:
      /\b(?:subprocess|create_subprocess_\w+|pexpect|pty\.spawn|popen|startfile|os\.(?:system|exec|spawn)|system\(|import system)/,
    example: ["import subprocess", "os.system(line)"],
  },
  "JavaScript's": {
    pattern: /\b(?:child_process|execSync|execa|shelljs|Bun\.spawn|Deno\.(?:Command|run))|\$`/,
    example: ['require("node:child_process")', "await $`ls`"],
  },
});

const TAKES_WHOLE =
  /^(?:os\.(?:system|popen|startfile)|subprocess\.(?:run|call|check_call|check_output|Popen|getoutput|getstatusoutput)|asyncio\.create_subprocess_shell|(?:pty|pexpect)\.(?:spawn|run)|(?:child_process|shelljs)\.exec(?:Sync)?|execSync|execa\.(?:execaCommand(?:Sync)?|\$)|Bun\.spawn(?:Sync)?|(?:(?:zx|bun|Bun)\.)?\$)$/;
const TAKES_PROGRAM_AND_LIST = /^(?:child_process\.(?:spawn|execFile)(?:Sync)?|execa(?:\.execa(?:Sync)?)?)$/;

/** `promisify(exec)` is `exec`. */
function nameOfCallee({ name, callee }: CallExpression): string {
  const made = callee.kind === "name" ? callee.variable?.assignments[0]?.value : callee;
  const wrapped = made?.kind === "call" && made.name.endsWith("promisify") ? made.args[0]?.value : undefined;
  return wrapped ? dottedNameOf(wrapped) : name;
}

/** The command of a call that starts a process. Nothing for any other call. */
export function commandLineOf(call: CallExpression): CommandLine | undefined {
  const name = nameOfCallee(call);
  const [first, second] = [argumentOf(call, 0, "args"), argumentOf(call, 1)];
  if (!first) return undefined;
  if (TAKES_WHOLE.test(name)) return { whole: first };
  if (TAKES_PROGRAM_AND_LIST.test(name)) {
    return second && second.kind !== "mapping" && second.kind !== "function"
      ? { words: [first, second] }
      : { whole: first };
  }
  if (name === "Deno.Command") {
    const args = second?.kind === "mapping" ? second.entries.filter(({ key }) => key === "args") : [];
    return { words: [first, ...args.map(({ value }) => value)] };
  }
  if (/^os\.execvp?e?$/.test(name)) return second && { whole: second };
  const positional = call.args.filter((arg) => arg.name === undefined).map(({ value }) => value);
  if (/^os\.execlp?$/.test(name)) return { words: positional.slice(1) };
  return name === "asyncio.create_subprocess_exec" ? { words: positional } : undefined;
}

/** Whether an expression spells out a command: a string, a list, or a sum that holds one. */
export function isSpeltOut(expression: Expression): boolean {
  if (expression.kind === "operation") return expression.operator === "+" && expression.operands.some(isSpeltOut);
  return expression.kind === "string" || expression.kind === "list";
}

const termsOf = (expression: Expression): readonly Expression[] =>
  expression.kind === "operation" && expression.operator === "+" ? expression.operands : [expression];

/** A name that is given one list stands for that list. */
function itemsOf(expression: Expression): readonly Expression[] {
  const [assigned, ...others] = expression.kind === "name" ? (expression.variable?.assignments ?? []) : [];
  const list = assigned?.form === "whole" && others.every(({ form }) => form !== "whole") ? assigned.value : expression;
  return list.kind === "list" ? list.items : [expression];
}

export function snippetOfCommandLine(
  line: CommandLine,
  { origin, mode }: Pick<Snippet, "origin" | "mode">,
): CommandLineSnippet {
  const inserted = new Map<string, Expression>();
  const variableFor = (expression: Expression): Piece => {
    if (/^(?:sys\.executable|process\.execPath)$/.test(dottedNameOf(expression))) {
      return { text: dottedNameOf(expression).startsWith("sys") ? "python" : "node", at: expression.at };
    }
    const name = `_${inserted.size}`;
    inserted.set(name, expression);
    return { text: `\${${name}}`, at: expression.at };
  };
  const piecesOf = (expression: Expression, escape: (text: Passage) => Passage): Piece[] =>
    termsOf(expression)
      .flatMap((term) => (term.kind === "string" ? term.parts : [term]))
      .map((part) => (part instanceof Passage ? escape(part) : variableFor(part)));
  const edge = (text: string, at: Place, offset: number): Piece => ({
    text,
    at: { ...at, start: offset, end: offset },
  });
  const wordOf = (item: Expression): Piece[] => [
    edge('"', item.at, item.at.start + Number(item.kind === "string")),
    ...piecesOf(item, (text) => rewrite(text, /["\\`$]/g, (special) => `\\${special}`)),
    edge('" ', item.at, item.at.end - Number(item.kind === "string")),
  ];

  const expressions = "whole" in line ? termsOf(line.whole) : line.words;
  const isList = "words" in line || expressions.some(({ kind }) => kind === "list");
  const pieces = isList
    ? expressions.flatMap(itemsOf).flatMap(wordOf)
    : expressions.flatMap((term) => piecesOf(term, (text) => text));
  const [first, last] = [expressions[0]?.at, expressions.at(-1)?.at];
  const at = { file: first?.file ?? "", start: first?.start ?? 0, end: last?.end ?? 0 };
  return {
    language: "shell",
    passage: stitch(pieces, at),
    origin: origin === "script" ? "string" : origin,
    mode,
    inserted,
  };
}

/** The command lines that Python or JavaScript spells out, in a call or in a variable that it passes. */
export const commandLinesIn: (snippet: Snippet) => readonly CommandLineSnippet[] = cachedView((snippet: Snippet) => {
  const { passage, language } = snippet;
  const calls = PROCESS_LIBRARIES.find(passage) ? (syntaxOf(passage, language)?.calls ?? []) : [];
  const lines = calls.flatMap((call): CommandLine[] => {
    const line = commandLineOf(call);
    if (!line || "words" in line) return line ? [line] : [];
    const assignments = line.whole.kind === "name" ? (line.whole.variable?.assignments ?? []) : [];
    const values = assignments.filter(({ form }) => form === "whole").map(({ value }) => value);
    return [line.whole, ...values].filter(isSpeltOut).map((whole) => ({ whole }));
  });
  const distinct = new Map(lines.map((line) => ["whole" in line ? line.whole : line, line]));
  return [...distinct.values()].map((line) => snippetOfCommandLine(line, snippet));
});
