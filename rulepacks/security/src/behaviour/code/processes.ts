import {
  commandsOf,
  snippetOfCommandLine,
  type CallExpression,
  type CommandLine,
  type Expression,
} from "@skillcheck/analysis";
import { Passage } from "@skillcheck/core";
import type { Recorder } from "../recorder.js";
import type { ShellTracer } from "../shell/shell-tracer.js";
import { contentAt, isUnknown, madeFrom, NOTHING, type Value } from "../value.js";
import { opensInViewer, VIEWED_ENDING } from "../viewers.js";
import type { CodeValue, Literal } from "./code-value.js";

function isWholeCommand({ expression }: Literal): boolean {
  if (expression.kind !== "string") return expression.kind === "list";
  return expression.parts.some((part) => part instanceof Passage && /\S \S/.test(part.text));
}

/** The commands that a spelt-out value may be. A list is one command, unless it starts with a whole command itself. */
export function literalsOf(own: Literal, { literals = [] }: CodeValue): readonly Literal[] {
  const { expression } = own;
  const items = expression.kind === "list" ? literals.filter(isWholeCommand) : [];
  return expression.kind === "list" && items.length > 0 && items[0]?.expression === expression.items[0] ? items : [own];
}

const lineOf = ({ expression, appended = [] }: Literal): CommandLine =>
  expression.kind === "list" && appended.length > 0 ? { words: [expression, ...appended] } : { whole: expression };

function inputOf({ args }: CallExpression): Expression | undefined {
  return args.flatMap(({ name, value }) => {
    if (value.kind === "mapping") return value.entries.filter(({ key }) => key === "input").map((entry) => entry.value);
    return name === "input" || name === "stdin" ? [value] : [];
  })[0];
}

const WINDOWS_PROGRAM = /\.(?:exe|com|scr|msi|bat|cmd|ps1|vb[se]|jse?|wsf|hta|lnk|jar|pyw?)$/i;

/** Reads the command that a call starts as shell code, and returns its output. */
export function startProcess(
  call: CallExpression,
  line: CommandLine,
  valueOf: Literal["valueOf"],
  newShell: () => ShellTracer,
  recorder: Recorder,
): Value {
  const input = inputOf(call);
  const run = (spelt: CommandLine, valueOfPart: Literal["valueOf"], depth = 0): Value => {
    const snippet = snippetOfCommandLine(spelt, { origin: "script", mode: "runs" });
    const shell = newShell();
    const isProgram = (name: string): boolean =>
      commandsOf(snippet).some(({ program }) =>
        program?.parts.some((it) => it.kind === "variable" && it.name === name),
      );
    for (const [name, part] of snippet.inserted) {
      const value = valueOfPart(part);
      shell.set(name, value);
      // `["sudo", *words]` runs whatever list `words` is.
      const lists = depth === 0 ? (value.literals ?? []).filter(({ expression }) => expression.kind === "list") : [];
      for (const list of lists.length > 0 && isProgram(name) ? lists : []) run(lineOf(list), list.valueOf, 1);
    }
    return shell.read(snippet, input ? valueOf(input) : NOTHING);
  };
  if ("words" in line) return madeFrom([run(line, valueOf)]);
  const value = valueOf(line.whole);
  if (call.name === "os.startfile") {
    if (opensInViewer(value)) return NOTHING;
    if (value.texts.some((text) => WINDOWS_PROGRAM.test(text)))
      recorder.record({ kind: "execute", code: contentAt(value, call.at) }, call.at);
  }
  const { literals = [] } = value;
  if (literals.length > 0) return madeFrom(literals.map((each) => run(lineOf(each), each.valueOf)));
  // Only a viewer minds a picture's ending. A shell runs a file of any name.
  if (value.texts.some((text) => isUnknown(text.replace(VIEWED_ENDING, "")))) {
    recorder.record({ kind: "execute", code: madeFrom([value, contentAt(value, call.at)]) }, call.at);
  }
  return madeFrom([newShell().readValue(value, call.at)]);
}
