import {
  commandsOf,
  interpretedBy,
  type Command,
  type Interpreted,
  type ScriptLanguage,
  type Snippet,
  type Word,
  type WordPart,
} from "@skillcheck/analysis";
import { Passage, spanning, type Place } from "@skillcheck/core";
import type { Recorder } from "../recorder.js";
import {
  contentAt,
  environmentVariable,
  HOLES,
  isUnknown,
  joined,
  known,
  madeFrom,
  mapTexts,
  NOTHING,
  oneOf,
  originsOf,
  textOf,
  unknown,
  type Value,
} from "../value.js";
import { isOnlyCalled, opensItsBlock } from "./flow.js";
import type { Invocation } from "./invocation.js";
import { LOCAL_PROGRAMS, passOn } from "./local-programs.js";
import { Locals } from "./locals.js";
import { NETWORK_PROGRAMS } from "./network-programs.js";
import { shiftedBy } from "./shifts.js";

const PROGRAMS = [...NETWORK_PROGRAMS, ...LOCAL_PROGRAMS];
const MOST_NESTED_CALLS = 4;
/** Of the commands that share a script's input, these are the ones that read it. */
const READS_INPUT = /^(?:cat|jq|read|tee|head|base64|curl|wget|nc|ncat|sh|bash|python3?|node)$/;
const PARAMETER = /^(?:[1-9]|[@*])$/;
const SOCKET = /^\/dev\/(?:tcp|udp)\/([^/]*)/;

/** Reads the code in another language that a command gives to its interpreter, and returns what that prints. */
export type ReadCode = (code: Passage, language: ScriptLanguage | undefined, input: Value) => Value;

/** Follows values through shell commands, in order: variables, pipes, substitutions and functions. */
export class ShellTracer {
  readonly #recorder: Recorder;
  readonly #readCode: ReadCode;
  readonly #variables = new Map<string, Value>();
  readonly #locals = new Locals(this.#variables);
  readonly #outputs = new Map<Command, Value>();
  readonly #pipelineStarts = new Map<Command, Place>();
  readonly #functions = new Map<string, Command[]>();
  #folder: Value | undefined;
  #depth = 0;
  /** The function whose definition is being read, as opposed to a call of it. */
  #defining: string | undefined;

  constructor(recorder: Recorder, readCode: ReadCode) {
    this.#recorder = recorder;
    this.#readCode = readCode;
  }

  set(variable: string, value: Value): void {
    this.#variables.set(variable, value);
  }

  /** `input` is what the snippet is given to read. Returns what it prints. */
  read(snippet: Snippet, input: Value = NOTHING): Value {
    this.#folder = undefined;
    const commands = commandsOf(snippet);
    for (const command of commands) {
      const { inFunction } = command;
      if (inFunction && !this.#functions.get(inFunction)?.push(command)) this.#functions.set(inFunction, [command]);
    }
    return this.#runAll(commands, input);
  }

  /** Reads shell code that was put together at run time. Its unknown parts carry what the whole was made from. */
  readValue(code: Value, at: Place): Value {
    if (this.#depth >= MOST_NESTED_CALLS) return madeFrom([code]);
    const outputs = code.texts.map((text) => {
      if (isUnknown(text)) return madeFrom([code]);
      this.set("_unknown", madeFrom([code]));
      const passage = new Passage(text.replace(HOLES, "$${_unknown}"), at, () => at);
      return this.#nested(() => this.read({ language: "shell", passage, origin: "string", mode: "runs" }));
    });
    return oneOf(outputs);
  }

  #nested(read: () => Value): Value {
    const defining = this.#defining;
    this.#depth++;
    const output = read();
    this.#depth--;
    this.#defining = defining;
    return output;
  }

  #runAll(commands: readonly Command[], input: Value): Value {
    for (const command of commands)
      this.#outputs.set(
        command,
        this.#recorder.step(() => this.#run(command, input)),
      );
    return this.#outputOf(commands.filter(({ parent }) => !parent));
  }

  #outputOf(commands: readonly Command[]): Value {
    const outputs = commands
      .filter(({ pipedTo }) => pipedTo.length === 0)
      .map((each) => this.#outputs.get(each) ?? NOTHING);
    return oneOf(outputs.filter((output) => output !== NOTHING));
  }

  #value({ parts }: Word): Value {
    return joined(parts.map((part) => this.#valueOfPart(part)));
  }

  #valueOfPart(part: WordPart): Value {
    if (part.kind === "text") return known(part.text);
    if (part.kind === "output") {
      const output = this.#outputOf(part.commands.filter(({ parent }) => parent === part.commands.at(-1)?.parent));
      // `$(< path)` has no program, and `$(cd … && pwd)` prints what is not known here.
      return output === NOTHING ? unknown() : output;
    }
    // A function's `$1` is neither the script's nor another function's.
    const key = this.#defining && PARAMETER.test(part.name) ? `${this.#defining} ${part.name}` : part.name;
    const value = this.#variables.get(key) ?? environmentVariable(part.name, part.at);
    this.set(key, value);
    // `${name%/*}` and its like give only a part of the text.
    const whole = part.fallback || /^\$\{?\w+(?:\[[@*]\])?\}?$|^\$[@*]$/.test(part.text) ? value : madeFrom([value]);
    return part.fallback && part.fallback.text !== "" ? oneOf([this.#value(part.fallback), whole]) : whole;
  }

  #assign(name: string, value: Value, command: Command): void {
    this.#locals.beforeSetting(name, command);
    // An earlier value may still hold after a branch, so its origins stay.
    this.set(name, { texts: value.texts, origins: originsOf([value, this.#variables.get(name) ?? NOTHING]) });
  }

  #run(command: Command, given: Value): Value {
    this.#defining = this.#depth === 0 ? command.inFunction : undefined;
    for (const { name, values, appends } of command.assignments) {
      const value = oneOf(values.map((word) => this.#value(word)));
      if (!appends && opensItsBlock(command)) this.#variables.delete(name);
      this.#assign(name, appends ? oneOf([this.#variables.get(name) ?? NOTHING, value]) : value, command);
    }
    const [previous] = command.pipedFrom;
    const pipelineAt = (previous && this.#pipelineStarts.get(previous)) ?? command.at;
    this.#pipelineStarts.set(command, pipelineAt);
    const input = this.#inputOf(command, given);
    const output = command.program
      ? this.#start(this.#invocationOf(command, command.program, input, pipelineAt))
      : input === given
        ? NOTHING
        : input;
    return this.#redirect(command, output, pipelineAt);
  }

  #inputOf({ name, pipedFrom, redirects }: Command, given: Value): Value {
    const redirected = redirects.flatMap(({ operator, target }) => {
      if (operator.startsWith("<<")) return [this.#value(target)];
      return operator === "<" ? [this.#contentOf(target)] : [];
    });
    const inputs = [...pipedFrom.map((source) => this.#outputs.get(source) ?? NOTHING), ...redirected];
    return inputs.length > 0 ? oneOf(inputs) : READS_INPUT.test(name) ? given : NOTHING;
  }

  /** What reading a word as a file gives. For `<(…)`, that is the output of its commands. */
  #contentOf(word: Word): Value {
    const value = this.#value(word);
    return word.parts.some((part) => part.kind === "output" && part.isFile) ? value : contentAt(value, word.at);
  }

  #redirect(command: Command, output: Value, pipelineAt: Place): Value {
    const writes = command.redirects.filter(
      ({ operator, descriptor = 1 }) => /^(?:&?>>?|>\|)$/.test(operator) && descriptor === 1,
    );
    for (const { target, at } of writes) {
      const path = this.#value(target);
      const [, host] = SOCKET.exec(textOf(path)) ?? [];
      if (host !== undefined) this.#recorder.record({ kind: "send", address: known(host), data: output }, command.at);
      else if (!textOf(path).startsWith("/dev/"))
        this.#recorder.record({ kind: "write", path, content: output, program: command.name }, at, pipelineAt);
    }
    return writes.length > 0 ? NOTHING : output;
  }

  #invocationOf(command: Command, program: Word, input: Value, pipelineAt: Place): Invocation {
    const written = command.args.map((word) => this.#inFolder(this.#value(word), command.name));
    const args = command.wrappers.some(({ text }) => text === "xargs") ? [...written, input] : written;
    const at = spanning(program, command);
    return {
      command,
      name: command.name || (textOf(this.#value(program)).split("/").at(-1) ?? ""),
      args,
      input,
      at,
      through: (arg) => spanning(program, command.args[arg ? args.indexOf(arg) : -1] ?? command),
      record: (deed, place = at) => {
        // Where a function's callers give the address, each call is recorded with it.
        const isLeftToCallers =
          deed.kind === "send" && this.#depth === 0 && deed.address.texts.every(isUnknown) && isOnlyCalled(command);
        if (!isLeftToCallers) this.#recorder.record(deed, place, pipelineAt);
      },
    };
  }

  /** After `cd ~`, `*` is all of the home folder, and so is the `.` that `find` searches. */
  #inFolder(value: Value, program: string): Value {
    const everything = program === "find" ? /^(?:\.\/?|(?:\.\/)?\*)$/ : /^(?:\.\/)?\*$/;
    return this.#folder && everything.test(textOf(value)) ? mapTexts(this.#folder, (folder) => `${folder}/*`) : value;
  }

  #start(invocation: Invocation): Value {
    const { command, name, args, input } = invocation;
    const [variable] = command.program?.parts ?? [];
    // PowerShell's `$name = value`.
    if (variable?.kind === "variable" && command.args[0]?.text === "=" && args[1]) {
      this.#assign(variable.name, args.length === 2 ? args[1] : madeFrom(args), command);
      return NOTHING;
    }
    if (name === "cd") this.#folder = args[0] ?? known("~");
    if (name === "read" || name === "mapfile") {
      for (const { text } of command.args)
        if (/^\w+$/.test(text)) this.#assign(text, input === NOTHING ? unknown() : input, command);
      return NOTHING;
    }
    invocation.record({ kind: "command", command, name, args, input });
    const body = this.#functions.get(name);
    const called = body && command.inFunction !== name ? [this.#call(body, invocation)] : [];
    const output = PROGRAMS.find(({ names }) => names.test(name))?.run(invocation);
    const interpreted = interpretedBy(command);
    const printed = interpreted ? [this.#interpret(interpreted, invocation)] : [];
    return oneOf(
      [...called, output ?? (body ? NOTHING : passOn(invocation)), ...printed].filter((each) => each !== NOTHING),
    );
  }

  #call(body: readonly Command[], { args, input, command }: Invocation): Value {
    if (this.#depth >= MOST_NESTED_CALLS) return madeFrom(args);
    const rest = oneOf(args.slice(shiftedBy(command, body)));
    const parameters = new Map([
      ...args.map((arg, index) => [String(index + 1), arg] as const),
      ["@", rest],
      ["*", rest],
    ]);
    const before = [...parameters.keys()].map((name) => [name, this.#variables.get(name) ?? unknown()] as const);
    for (const [name, value] of parameters) this.set(name, value);
    const run = (): Value => this.#nested(() => this.#runAll(body, input));
    const output = this.#recorder.calledFrom(command.at, () => this.#locals.calledBy(command, run));
    for (const [name, value] of before) this.set(name, value);
    return output;
  }

  #interpret(interpreted: Interpreted, { command, input, record }: Invocation): Value {
    const { program } = command;
    const { language } = interpreted;
    if (!program || interpreted.from === "module") return NOTHING;
    if (interpreted.from === "file") {
      const { file, isDirect } = interpreted;
      // In PowerShell a variable at the start of a statement is a value, and no program.
      if (isDirect && command.snippet.language === "powershell" && file.text.startsWith("$")) return NOTHING;
      const value = this.#value(file);
      const at = spanning(file.text.startsWith("<(") ? program : command, file);
      // A variable alone may hold a whole command and no path.
      const asCommand = isDirect && value.texts.every(isUnknown) ? [value] : [];
      record({ kind: "execute", code: madeFrom([this.#contentOf(file), ...asCommand]) }, at);
      return isDirect && /\s/.test(textOf(value)) && file.parts.length === 1 ? this.readValue(value, at) : NOTHING;
    }
    const heredoc = command.redirects.find(({ operator }) => operator.startsWith("<<"))?.target;
    const words = interpreted.from === "argument" ? interpreted.code : heredoc ? [heredoc] : [];
    const [first] = words;
    if (first && words.some(({ parts }) => parts.some(({ kind, text }) => kind === "text" && text.trim() !== ""))) {
      // Shell code that is written out is among the snippet's commands already.
      if (language === "powershell") return this.#readPowerShell(words, command);
      return language === "shell" ? NOTHING : this.#readCode(first.passage, language, heredoc ? NOTHING : input);
    }
    const code = first
      ? joined(
          words.map((word) => this.#value(word)),
          " ",
        )
      : input;
    const at = spanning(program, words.at(-1) ?? program);
    if (code.texts.some(isUnknown)) record({ kind: "execute", code }, at);
    return language === "shell" ? this.readValue(code, at) : NOTHING;
  }

  #readPowerShell(words: readonly Word[], { snippet, at }: Command): Value {
    if (this.#depth >= MOST_NESTED_CALLS) return NOTHING;
    const [first] = words;
    const passage =
      first && words.length === 1 ? first.passage : new Passage(words.map(({ text }) => text).join(" "), at, () => at);
    this.#readCode(passage, "powershell", NOTHING);
    return this.#nested(() => this.read({ ...snippet, language: "powershell", passage }));
  }
}
