import { Passage } from "@skillcheck/core";
import { forEachChild, parse } from "unbash";
import type * as Bash from "unbash";
import type {
  CaseStatement,
  Command,
  Redirect,
  ShellAssignment,
  ShellScript,
  Snippet,
  VariablePart,
  Word,
} from "./command.js";
import { baseName, interpretedBy } from "./interpreters.js";
import { WRAPPERS } from "./programs.js";
import { stitch } from "./stitch.js";
import { ShellWord, type WordNode } from "./words.js";

type Draft = { -readonly [Key in keyof Command]: Command[Key] };

/** What a command takes over from the loops, groups and functions around it. */
interface Surroundings {
  readonly source: Passage;
  readonly pipedFrom: readonly Draft[];
  readonly redirects: readonly Redirect[];
  readonly inFunction: string | undefined;
  /** How many `sh -c` and `eval` stand around it. */
  readonly depth: number;
}

/** Each level reads its text again, so a limit keeps the work linear. Nothing honest comes near it. */
const MOST_NESTED_SHELLS = 8;
/** Of a group that is piped on, this many commands are kept as the source of the pipe. */
const MOST_PIPED = 64;

/** Turns the parser's tree into a flat list of commands. */
export class ShellReader implements ShellScript {
  readonly commands: Draft[] = [];
  readonly functions: string[] = [];
  readonly variables: VariablePart[] = [];
  readonly cases: CaseStatement[] = [];
  error: ShellScript["error"];
  readonly #snippet: Snippet;

  constructor(snippet: Snippet) {
    this.#snippet = snippet;
  }

  /** `text` is the source, with masks where it needs them. */
  read(source: Passage, text: string = source.text): void {
    this.#script(parse(text), { source, pipedFrom: [], redirects: [], inFunction: undefined, depth: 0 });
  }

  #script(script: Bash.ParsedScript, around: Surroundings): Draft[] {
    const [error] = script.errors ?? [];
    if (error && around.depth === 0) {
      this.error ??= { message: error.message, at: around.source.slice(error.pos, error.pos + 1).at };
    }
    return script.commands.flatMap((statement) => this.#node(statement, around));
  }

  /** Returns the commands whose output is the node's output. */
  #node(node: Bash.SyntaxNode, around: Surroundings): Draft[] {
    switch (node.type) {
      case "Command":
        return [this.#command(node, around)];
      case "Pipeline":
        return node.commands.reduce<Draft[]>(
          (pipedFrom, stage) => this.#node(stage, { ...around, pipedFrom: pipedFrom.slice(-MOST_PIPED) }),
          [...around.pipedFrom],
        );
      case "Redirected":
        return this.#node(node.command, { ...around, redirects: this.#redirects(node.redirects, around) });
      case "Function":
        this.functions.push(node.name.value);
        this.#node(node.body, { ...around, inFunction: node.name.value });
        return [];
      case "For":
      case "Select": {
        const values = (node.wordlist ?? []).map((word) => this.#word(word, around));
        const written = around.source.slice(node.pos, (node.wordlist?.at(-1) ?? node.name).end);
        this.#add(written, [], [{ at: written.at, name: node.name.value, values, appends: false }], [], around);
        return this.#node(node.body, around);
      }
      case "Case":
        return this.#case(node, around);
      case "Word":
        this.#word(node, around);
        return [];
      case "ArithmeticWord": {
        const { text, at } = this.#word({ ...node, text: node.value }, around);
        const name = node.parts ? undefined : /^\$?\{?([a-z_]\w*)\}?$/i.exec(text)?.[1];
        if (name) this.variables.push({ kind: "variable", text, at, name, fallback: undefined });
        return [];
      }
      case "ArithmeticCommandExpansion":
      case "CommandExpansion":
        if (node.script) this.#script(node.script, around);
        return [];
      default: {
        const outputs: Draft[][] = [];
        forEachChild(node, (child) => outputs.push(this.#node(child, around)));
        return outputs.flat();
      }
    }
  }

  #case(node: Bash.Case, around: Surroundings): Draft[] {
    const subject = this.#word(node.word, around);
    const branches = node.items.map(({ pattern, body }) => {
      const patterns = pattern.map((word) => this.#word(word, around));
      const first = this.commands.length;
      return { patterns, outputs: this.#node(body, around), commands: this.commands.slice(first) };
    });
    this.cases.push({ subject, branches: branches.map(({ patterns, commands }) => ({ patterns, commands })) });
    return branches.flatMap(({ outputs }) => outputs);
  }

  #command(node: Bash.Command, around: Surroundings): Draft {
    const first = this.commands.length;
    const words: Word[] = [];
    const assignments: ShellAssignment[] = [];
    for (const each of [...node.prefix, ...(node.name ? [node.name] : []), ...node.args]) {
      if (each.type === "Assignment") assignments.push(this.#assignment(each, around));
      else if (each.type === "Word") words.push(this.#word(each, around));
    }
    const redirects = this.#redirects(node.redirects, around);
    const substituted = this.commands.slice(first);
    const command = this.#add(around.source.slice(node.pos, node.end), words, assignments, redirects, around);
    for (const inner of [...substituted, ...this.#handedToShell(command, around)]) inner.parent ??= command;
    return command;
  }

  #add(
    written: Passage,
    words: readonly Word[],
    assignments: readonly ShellAssignment[],
    redirects: readonly Redirect[],
    { pipedFrom, inFunction }: Surroundings,
  ): Draft {
    const { wrappers, program, args } = unwrap(words);
    const name = program?.parts.at(-1)?.kind === "text" ? baseName(program.text) : "";
    const command: Draft = {
      at: written.at,
      written,
      program,
      name,
      args,
      wrappers,
      assignments,
      redirects,
      pipedFrom,
      pipedTo: [],
      parent: undefined,
      inFunction,
      snippet: this.#snippet,
    };
    for (const source of pipedFrom) {
      if (source.pipedTo.length < MOST_PIPED) source.pipedTo = [...source.pipedTo, command];
    }
    this.commands.push(command);
    return command;
  }

  /** The commands in `sh -c "…"`, `eval "…"` and `sh <<EOF`. */
  #handedToShell(command: Command, around: Surroundings): Draft[] {
    const interpreted = around.depth < MOST_NESTED_SHELLS ? interpretedBy(command) : undefined;
    if (interpreted?.language !== "shell") return [];
    const input = command.redirects.filter(({ operator }) => operator.startsWith("<<")).map(({ target }) => target);
    const code = interpreted.from === "argument" ? interpreted.code : interpreted.from === "input" ? input : [];
    if (!code.some(({ parts }) => parts.some(({ kind }) => kind === "text"))) return [];
    const source = stitch(
      code.flatMap(({ passage, at }) => [passage, { text: " ", at }]),
      command.at,
    );
    const first = this.commands.length;
    this.#script(parse(source.text), { ...around, source, depth: around.depth + 1 });
    return this.commands.slice(first);
  }

  #assignment({ pos, end, name, index, value, append }: Bash.Assignment, around: Surroundings): ShellAssignment {
    if (index) this.#word(index, around);
    const values = (value.type === "ArrayValue" ? value.elements : [value]).map((word) => this.#word(word, around));
    return { at: around.source.slice(pos, end).at, name, values, appends: append === true };
  }

  #redirects(nodes: readonly Bash.Redirection[], around: Surroundings): readonly Redirect[] {
    const own = nodes.flatMap((node): Redirect[] => {
      const target = node.type === "HereDoc" ? node.body : node.target;
      const descriptor = node.descriptor?.type === "FileDescriptor" ? node.descriptor.value : undefined;
      const { at } = around.source.slice(node.pos, node.end);
      return target ? [{ at, operator: node.operator, descriptor, target: this.#word(target, around) }] : [];
    });
    return own.length === 0 ? around.redirects : [...own, ...around.redirects];
  }

  #word(node: WordNode, around: Surroundings): Word {
    const word = new ShellWord(around.source, node, {
      script: (script, { pos, end }) => {
        // Inside backticks with escapes, the parser's offsets count a decoded text of its own.
        const { at } = around.source.slice(pos, end);
        const source = script.source === undefined ? around.source : new Passage(script.source, at, () => at);
        return this.#script(script, { ...around, source, redirects: [] });
      },
      word: (inner) => this.#word(inner, around),
      children: (parent) => forEachChild(parent, (child) => this.#node(child, { ...around, redirects: [] })),
    });
    for (const part of word.parts) if (part.kind === "variable") this.variables.push(part);
    return word;
  }
}

/** Finds the program behind `sudo -u me env A=1 …`. A wrapper with nothing to run, such as `env` alone, is the program. */
function unwrap(words: readonly Word[]): Pick<Command, "wrappers" | "program" | "args"> {
  const wrappers: Word[] = [];
  let index = 0;
  for (let word = words[0]; word; word = words[index]) {
    const flagsWithValue = WRAPPERS.get(baseName(word.text));
    // `command -v` only asks whether a program is there.
    if (!flagsWithValue || (word.text === "command" && /^-v/i.test(words[index + 1]?.text ?? ""))) break;
    let next = index + 1;
    for (let text = words[next]?.text; text && /^(?:-|\d|\w+=)/.test(text); text = words[next]?.text) {
      next += flagsWithValue.includes(text) ? 2 : 1;
    }
    if (next >= words.length) break;
    wrappers.push(word);
    index = next;
  }
  return { wrappers, program: words[index], args: words.slice(index + 1) };
}
