import {
  commandLineOf,
  dottedNameOf,
  isSpeltOut,
  type Assignment,
  type CallExpression,
  type Expression,
  type FunctionExpression,
  type MemberExpression,
  type NameExpression,
  type OperationExpression,
  type SyntaxTree,
  type Variable,
} from "@skillcheck/analysis";
import { Passage } from "@skillcheck/core";
import type { Recorder } from "../recorder.js";
import type { ShellTracer } from "../shell/shell-tracer.js";
import {
  contentAt,
  isUnknown,
  joined,
  known,
  madeFrom,
  NOTHING,
  oneOf,
  originsOf,
  unknown,
  type Value,
} from "../value.js";
import { eitherOf, filledIn, gathered, itemOf, partOf, withCredentialsAt, type CodeValue } from "./code-value.js";
import { FILE_CALLS } from "./file-calls.js";
import type { LibraryCall } from "./library.js";
import { NETWORK_CALLS } from "./network-calls.js";
import { literalsOf, startProcess } from "./processes.js";
import { appendedTo, bindingOf, indexOf, isWithin, methodsCalledBy, reachesUnder } from "./tree-index.js";
import { unknownCall, VALUE_CALLS } from "./value-calls.js";

/** What a tracer needs from outside the code that it reads. */
export interface Surroundings {
  readonly recorder: Recorder;
  /** What the code reads from its standard input. */
  readonly input: Value;
  readonly newShell: () => ShellTracer;
  /** The tree of the skill's own file that a file imports under this name. */
  readonly imported: (importer: string, module: string) => SyntaxTree | undefined;
  readonly treeOf: (file: string) => SyntaxTree | undefined;
}

/** What has a value of its own. An assignment stands for its variable under a `with`. */
type Subject = Variable | Assignment | CallExpression;

/** One call of a function, or else a whole file, where no parameter is known. */
interface Frame {
  readonly tree: SyntaxTree;
  readonly called: FunctionExpression | undefined;
  readonly values: Map<Subject, CodeValue>;
  readonly depth: number;
}

const LIBRARIES = [...NETWORK_CALLS, ...FILE_CALLS, ...VALUE_CALLS];
const MOST_NESTED_CALLS = 4;
const ENVIRONMENT = /^(?:os\.environb?|process\.env|Bun\.env)$/;
const EVALUATES = /^(?:(?:builtins|window|globalThis)\.)?(?:eval|exec|Function)$|^vm\.(?:run\w+|Script)$/;
const RUNS_FILE = /^(?:runpy\.run_path|child_process\.fork|require|import|importlib\.util\.spec_from_file_location)$/;
const YIELDS_OPERAND = /^(?:or|and|\?\?|\.\.\.|\||,)$/;
const COMPARES = /^(?:[=!]==?|[<>]=?|in|not in|is|is not|not|typeof|instanceof|raise|assert)$/;
/** Fields of a response or a result that hold all of it. */
const HOLDS_WHOLE = /^(?:stdout|text|content|data|body|parsed|raw|path)$/;

/** A path, an address, a command or a variable's name, unlike a single word or a number. */
const isTelling = ({ texts, origins }: Value): boolean =>
  origins.length > 0 || texts.some((text) => /[/~.]|\S \S|^[A-Z\d]+_[A-Z\d_]+$/.test(text));

/** Follows values through Python or JavaScript: variables in their scopes, the skill's own functions, and imports. */
export class CodeTracer {
  readonly #own: SyntaxTree;
  readonly #around: Surroundings;
  readonly #files = new Map<SyntaxTree, Frame>();

  constructor(tree: SyntaxTree, surroundings: Surroundings) {
    this.#own = tree;
    this.#around = surroundings;
  }

  /** Records what the code does, and returns what it prints. */
  read(): Value {
    const printed = this.#own.calls.flatMap((call) => {
      const value = this.#value(call, this.#frameOf(this.#own));
      return /^(?:print|console\.log|(?:sys|process)\.stdout\.write)$/.test(call.name) ? [value] : [];
    });
    return madeFrom(printed);
  }

  #frameOf(tree: SyntaxTree): Frame {
    const frame = this.#files.get(tree) ?? { tree, called: undefined, values: new Map(), depth: 0 };
    this.#files.set(tree, frame);
    return frame;
  }

  #value(expression: Expression, frame: Frame): CodeValue {
    const valueOf = (part: Expression): CodeValue => this.#value(part, frame);
    const value = this.#around.recorder.step(() => this.#evaluate(expression, frame, valueOf));
    return isSpeltOut(expression) ? { ...value, literals: literalsOf({ expression, valueOf }, value) } : value;
  }

  #evaluate(expression: Expression, frame: Frame, valueOf: (part: Expression) => CodeValue): CodeValue {
    switch (expression.kind) {
      case "string":
        return joined(expression.parts.map((part) => (part instanceof Passage ? known(part.text) : valueOf(part))));
      case "constant":
        return typeof expression.value === "number" ? known(String(expression.value)) : unknown();
      case "name":
      case "member":
        return this.#named(expression, frame);
      case "list":
        return expression.items.length === 0 ? unknown() : itemOf(eitherOf(expression.items.map(valueOf)));
      case "mapping": {
        const entries = expression.entries.map(({ key, value }) => [key ?? "", valueOf(value)] as const);
        return {
          ...(entries.length === 0 ? unknown() : eitherOf(entries.map(([, value]) => value))),
          fields: new Map(entries),
        };
      }
      case "function":
        return { ...NOTHING, functions: [expression] };
      case "operation":
        return combined(expression, expression.operands.map(valueOf));
      case "call":
        return this.#remembered(expression, frame, () => this.#call(expression, frame));
    }
  }

  #named(expression: NameExpression | MemberExpression, frame: Frame): CodeValue {
    const { at } = expression;
    const name = dottedNameOf(expression);
    if (ENVIRONMENT.test(name)) return unknown([{ kind: "environment", name: "", at }]);
    if (/^(?:sys|process)\.argv$/.test(name)) return unknown([{ kind: "argument", name: "", at }]);
    if (/^(?:sys|process)\.stdin$/.test(name)) return madeFrom([this.#around.input]);
    const imported = this.#imported(expression);
    if (imported) return imported;
    if (expression.kind === "name")
      return expression.variable ? this.#variable(expression.variable, frame, bindingOf(expression)) : unknown();
    const { object, key, index } = expression;
    const value = this.#value(object, frame);
    if (!index && HOLDS_WHOLE.test(key ?? "") && !value.fields) return value;
    return partOf(value, key !== undefined ? known(key) : index ? this.#value(index, frame) : unknown(), at);
  }

  /** `send` after `from net import send`, and `net.send` after `import net`. */
  #imported(expression: NameExpression | MemberExpression): CodeValue | undefined {
    const root = expression.kind === "member" ? expression.object : expression;
    const source = root.kind === "name" ? root.variable?.imported : undefined;
    if (!source) return undefined;
    const { module, member } = source;
    const [from, name] =
      expression.kind === "name"
        ? [module, member ?? "default"]
        : [member ? `${module.replace(/\.$/, "")}.${member}` : module, expression.key ?? ""];
    const tree = this.#around.imported(expression.at.file, from);
    const variable = tree?.exports.get(name);
    return tree && variable && this.#variable(variable, this.#frameOf(tree));
  }

  /** Works a value out once for each call of the function that it stands in. While that lasts, it is unknown. */
  #remembered(subject: Subject, frame: Frame, work: () => CodeValue): CodeValue {
    const remembered = frame.values.get(subject);
    if (remembered) return remembered;
    frame.values.set(subject, unknown());
    const value = frame.called ? work() : this.#around.recorder.inPlace(frame.tree === this.#own, work);
    frame.values.set(subject, value);
    return value;
  }

  #variable(variable: Variable, from: Frame, binding?: Assignment): CodeValue {
    const { scope, isParameter } = variable;
    const frame = isWithin(scope, from.called) ? from : this.#frameOf(from.tree);
    return this.#remembered(binding ?? variable, frame, () => {
      const assignments = variable.assignments.filter((each) => !binding || reachesUnder(binding, each));
      const values = assignments.filter(({ form }) => form !== "into-part").map((each) => this.#assigned(each, frame));
      if (isParameter && scope) values.push(this.#callbackArgument(scope, frame));
      const value: CodeValue = values.length === 0 ? unknown() : eitherOf(values);
      const added = this.#addedTo(variable, frame);
      if (added.length === 0) return value;
      // `path += "/x"` makes another path, and `paths.append(x)` makes one more.
      const isExtended = assignments.some(({ form, target }) => form === "into-part" && target.kind === "name");
      const { texts } = isExtended ? joined([value, unknown()]) : eitherOf([value, ...added]);
      const appended = appendedTo(variable, frame.tree);
      const literals = value.literals?.map((literal) => ({ ...literal, appended })) ?? [];
      return { ...itemOf(value), texts, literals, origins: originsOf([value, ...added]) };
    });
  }

  #assigned({ value, form, key, at }: Assignment, frame: Frame): CodeValue {
    const whole = this.#value(value, frame);
    return form === "whole" ? whole : key === undefined ? itemOf(whole) : partOf(whole, known(key), at);
  }

  #addedTo(variable: Variable, frame: Frame): CodeValue[] {
    if (variable.imported) return [];
    const assigned = variable.assignments
      .filter(({ form }) => form === "into-part")
      .map(({ value, target }) => {
        const added = this.#value(value, frame);
        return target.kind === "member" && target.key === undefined ? gathered(added) : added;
      });
    const passed = (indexOf(frame.tree).additions.get(variable) ?? []).flatMap(({ args, name, at }) => {
      const values = args.map(({ value }) => this.#value(value, frame));
      return /\.(?:add|write)$/.test(name) ? values.map((value) => withCredentialsAt(value, at)) : values;
    });
    return [...assigned, ...passed];
  }

  /** A function that is given to a call, as in `.then((response) => …)`, gets what that call has. */
  #callbackArgument({ parent, parameters }: FunctionExpression, frame: Frame): CodeValue {
    if (parent?.kind !== "call") return unknown();
    const isMethod = parent.name.startsWith(".") || parent.name.includes("stdin.");
    if (!isMethod || parent.callee.kind !== "member") return this.#value(parent, frame);
    const receiver = this.#value(parent.callee.object, frame);
    // A browser's `page.evaluate(callback, value)` hands the callback that value, and nothing of the page.
    const handed = parent.name.endsWith(".evaluate") && parameters.length === 1 ? parent.args[1] : undefined;
    if (handed && !receiver.fields?.has("evaluate") && methodsCalledBy(parent, frame.tree).length === 0)
      return this.#value(handed.value, frame);
    const isSocket = receiver.connectsTo && receiver.origins.length === 0;
    return isSocket ? unknown([{ kind: "received", name: "", at: parent.at }]) : itemOf(receiver);
  }

  #call(call: CallExpression, frame: Frame): CodeValue {
    const { recorder, newShell } = this.#around;
    const { callee, name, at } = call;
    const valueOf = (part: Expression): CodeValue => this.#value(part, frame);
    const line = commandLineOf(call);
    if (line) return startProcess(call, line, valueOf, newShell, recorder);

    const args = call.args.map(({ value }) => valueOf(value));
    const positional = args.filter((_, index) => call.args[index]?.name === undefined);
    const arg: LibraryCall["arg"] = (position, keyword) =>
      args[call.args.findIndex((each) => keyword !== undefined && each.name === keyword)] ??
      positional[position] ??
      NOTHING;
    const last = positional.at(-1) ?? NOTHING;
    if (EVALUATES.test(name)) recorder.record({ kind: "execute", code: name.endsWith("Function") ? last : arg(0) }, at);
    if (RUNS_FILE.test(name)) recorder.record({ kind: "execute", code: contentAt(last, at) }, at);

    const receiver: CodeValue = callee.kind === "member" ? valueOf(callee.object) : NOTHING;
    const { functions = [] } =
      callee.kind !== "member"
        ? valueOf(callee)
        : (receiver.fields?.get(callee.key ?? "") ?? this.#imported(callee) ?? {});
    const own = functions.length > 0 ? functions : methodsCalledBy(call, frame.tree);
    if (own.length > 0) return eitherOf(own.map((called) => this.#enter(called, call, arg, frame)));

    const libraryCall: LibraryCall = { call, receiver, args, arg, record: (deed) => recorder.record(deed, at) };
    for (const { names, run } of LIBRARIES) {
      const result = names.test(name) ? run(libraryCall) : undefined;
      if (result) return result;
    }
    // What a callback returns is the result of `.map` and `.then`.
    const callbacks = /^\.(?:map|flatMap|then|reduce)$/.test(name) ? call.args.map(({ value }) => value) : [];
    const returned = callbacks.flatMap((callback) =>
      callback.kind === "function" ? callback.results.map(valueOf) : [],
    );
    return returned.length > 0 ? gathered(eitherOf(returned)) : unknownCall(libraryCall);
  }

  /** Reads a function's body again with the arguments of one call. */
  #enter(called: FunctionExpression, call: CallExpression, arg: LibraryCall["arg"], from: Frame): CodeValue {
    const values = new Map<Subject, CodeValue>();
    for (const [position, variables] of called.parameters.entries()) {
      for (const variable of variables) {
        const given = arg(position, variable.name);
        if (given !== NOTHING)
          values.set(variable, variables.length > 1 ? partOf(given, known(variable.name), call.at) : given);
      }
    }
    const given = [...values.values()];
    const tree = called.at.file === call.at.file ? from.tree : this.#around.treeOf(called.at.file);
    if (!tree) return madeFrom(given);
    const isFresh = given.some(isTelling) && from.depth < MOST_NESTED_CALLS && called !== from.called;
    const frame = isFresh ? { tree, called, values, depth: from.depth + 1 } : this.#frameOf(tree);
    const results = this.#around.recorder.calledFrom(call.at, () => {
      if (isFresh) for (const inner of indexOf(tree).callsWithin.get(called) ?? []) this.#value(inner, frame);
      return called.results.map((result) => this.#value(result, frame));
    });
    // A constructor returns nothing, and its object holds what it was given.
    if (results.length === 0) return madeFrom(given);
    const result = eitherOf(results);
    // Each call of a function that makes up a path gives another path.
    return !isFresh && result.texts.every(isUnknown) ? { ...result, texts: unknown().texts } : result;
  }
}

function combined({ operator, operands: written }: OperationExpression, operands: readonly CodeValue[]): CodeValue {
  const [first = NOTHING, ...rest] = operands;
  // Adding two lists gives the items of both, and no longer text.
  if (operator === "+" && written.some(({ kind }) => kind === "list")) return oneOf(operands);
  if (operator === "+" || operator === "/") return joined(operands, operator === "/" ? "/" : "");
  if (operator === "%") return filledIn(first, /%[sdr]/g, rest);
  if (operator === "if") return eitherOf(rest);
  if (operator === "for") return gathered(eitherOf(operands));
  if (YIELDS_OPERAND.test(operator)) return eitherOf(operands);
  return COMPARES.test(operator) ? unknown() : madeFrom(operands);
}
