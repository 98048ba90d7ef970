import type { Arguments, Call, Comprehension, Constant, ExprNode, Located } from "py-ast";
import type { OpenFunction, Range, TreeBuilder } from "../builder.js";
import { textOf } from "../expressions.js";
import type { Argument, Assignment, Entry, Expression } from "../tree.js";
import { BUILT_INS } from "./built-ins.js";
import type { PythonSource } from "./parser.js";
import { partsOfString, type Field } from "./strings.js";

// prettier-ignore
const OPERATORS = {
  Add: "+", Sub: "-", Mult: "*", MatMult: "@", Div: "/", FloorDiv: "//", Mod: "%", Pow: "**", UAdd: "+", USub: "-",
  LShift: "<<", RShift: ">>", BitOr: "|", BitXor: "^", BitAnd: "&", Invert: "~", And: "and", Or: "or", Not: "not",
  Eq: "==", NotEq: "!=", Lt: "<", LtE: "<=", Gt: ">", GtE: ">=", Is: "is", IsNot: "is not", In: "in", NotIn: "not in",
} as const;

/** Python reads `ｅｘｅｃ` as `exec`. */
export const normalName = (name: string): string => name.normalize("NFKC");

export class ExpressionReader {
  readonly #tree: TreeBuilder;
  readonly #source: PythonSource;

  constructor(tree: TreeBuilder, source: PythonSource) {
    this.#tree = tree;
    this.#source = source;
  }

  read(node: ExprNode): Expression {
    const range = this.#source.rangeOf(node);
    return this.#tree.nested(range, () => this.#convert(node, range));
  }

  readAll(nodes: readonly (ExprNode | null | undefined)[]): Expression[] {
    return nodes.filter((node) => node !== null && node !== undefined).map((node) => this.read(node));
  }

  /** Binds what stands left of `=` or `in`, or right of `as`. */
  assign(range: Range, target: ExprNode, value: Expression, form: Assignment["form"], body?: Range): void {
    const tree = this.#tree;
    if (target.nodeType === "Tuple" || target.nodeType === "List") {
      for (const part of target.elts) tree.nested(range, () => this.assign(range, part, value, "from-part"));
    } else if (target.nodeType === "Starred") {
      this.assign(range, target.value, value, form);
    } else {
      if (target.nodeType === "Name") tree.scope.declare(normalName(target.id));
      tree.assign(range, this.read(target), value, form, undefined, body);
    }
  }

  /** Called in the function's own scope. Defaults and annotations belong to the one around it. */
  readParameters(open: OpenFunction, list: Arguments): void {
    const tree = this.#tree;
    const positional = [...list.posonlyargs, ...list.args];
    const required = positional.length - list.defaults.length;
    const parameters = [
      ...positional.map((parameter, index) => [parameter, list.defaults[index - required]] as const),
      [list.vararg, undefined] as const,
      ...list.kwonlyargs.map((parameter, index) => [parameter, list.kw_defaults[index]] as const),
      [list.kwarg, undefined] as const,
    ];
    for (const [parameter, preset] of parameters) {
      if (!parameter) continue;
      const variable = tree.parameter(normalName(parameter.arg));
      open.parameters.push([variable]);
      tree.inScope(tree.scope.parent ?? tree.module, () => {
        this.readAll([parameter.annotation]);
        if (preset) tree.define(this.#source.rangeOf(parameter), variable, this.read(preset));
      });
    }
  }

  #convert(node: ExprNode, range: Range): Expression {
    const tree = this.#tree;
    switch (node.nodeType) {
      case "Name": {
        const name = normalName(node.id);
        // At the top of a file, a built-in is itself until the line that rebinds it.
        const isBuiltIn = !tree.scope.within && BUILT_INS.has(name) && !tree.scope.find(name);
        return isBuiltIn ? tree.add(range, { kind: "name", name, variable: undefined }) : tree.name(range, name);
      }
      case "Constant":
        return isString(node) ? this.#string(range, []) : tree.add(range, { kind: "constant", value: valueOf(node) });
      case "JoinedStr":
      case "TemplateStr":
        return this.#string(range, this.#fields(node.values));
      case "Attribute": {
        const key = normalName(node.attr);
        const field = node.value.nodeType === "Name" ? tree.field(range, node.value.id, key) : undefined;
        return field ?? tree.member(range, this.read(node.value), key);
      }
      case "Subscript":
        return tree.member(range, this.read(node.value), this.read(node.slice));
      case "Slice":
        return tree.operation(range, ":", this.readAll([node.lower, node.upper, node.step]));
      case "Call":
        return tree.call(range, this.read(node.func), this.#arguments(node));
      case "Await":
      case "FormattedValue":
      case "Interpolation":
        return this.read(node.value);
      case "Starred":
        return tree.operation(range, "...", [this.read(node.value)]);
      case "Tuple":
      case "List":
      case "Set":
        return tree.add(range, { kind: "list", items: this.readAll(node.elts) });
      case "Dict":
        return tree.add(range, {
          kind: "mapping",
          entries: node.values.map((value, at) => this.#entry(node.keys[at], value)),
        });
      case "GeneratorExp":
      case "ListComp":
      case "SetComp":
        return this.#comprehension(range, node.generators, [node.elt]);
      case "DictComp":
        return this.#comprehension(range, node.generators, [node.key, node.value]);
      case "BinOp": {
        const terms = [node.right];
        let { left } = node;
        for (
          ;
          node.op.nodeType === "Add" && left.nodeType === "BinOp" && left.op.nodeType === "Add";
          left = left.left
        ) {
          terms.push(left.right);
        }
        return tree.operation(range, OPERATORS[node.op.nodeType], this.readAll([left, ...terms.reverse()]));
      }
      case "BoolOp":
        return tree.operation(range, OPERATORS[node.op.nodeType], this.readAll(node.values));
      case "Compare":
        return tree.operation(
          range,
          OPERATORS[node.ops[0]?.nodeType ?? "Eq"],
          this.readAll([node.left, ...node.comparators]),
        );
      case "UnaryOp":
        return tree.operation(range, OPERATORS[node.op.nodeType], [this.read(node.operand)]);
      case "IfExp":
        return tree.operation(range, "if", this.readAll([node.test, node.body, node.orelse]));
      case "NamedExpr": {
        const value = this.read(node.value);
        if (node.target.nodeType !== "Name") return value;
        const variable = tree.scope.outsideBlocks.declare(normalName(node.target.id));
        tree.define(this.#source.rangeOf(node.target), variable, value);
        return tree.name(range, variable.name, variable);
      }
      case "Lambda":
        return tree.function(range, undefined, [], (open) => {
          this.readParameters(open, node.args);
          tree.result(this.read(node.body));
        });
      case "Yield":
      case "YieldFrom":
        if (node.value) tree.result(this.read(node.value));
        return tree.operation(range, "yield", []);
    }
  }

  #string(range: Range, fields: readonly Field[]): Expression {
    return this.#tree.add(range, { kind: "string", parts: partsOfString(this.#tree.source, range, fields) });
  }

  #fields(nodes: readonly ExprNode[]): Field[] {
    return nodes.flatMap((node) => {
      if (node.nodeType !== "FormattedValue" && node.nodeType !== "Interpolation") return [];
      const range = this.#source.rangeOf(node);
      const format = node.format_spec;
      if (format?.nodeType === "JoinedStr") this.#tree.nested(range, () => this.#fields(format.values));
      return { ...range, value: this.read(node.value) };
    });
  }

  #entry(key: ExprNode | null | undefined, value: ExprNode): Entry {
    const index = key ? this.read(key) : undefined;
    return { key: textOf(index), index, value: this.read(value), isSpread: !key };
  }

  #arguments({ args, keywords }: Call): Argument[] {
    const placed = args.map((node) => {
      const isSpread = node.nodeType === "Starred";
      return { name: undefined, value: this.read(isSpread ? node.value : node), isSpread };
    });
    const named = keywords.map(({ arg, value }) => ({
      name: arg ? normalName(arg) : undefined,
      value: this.read(value),
      isSpread: !arg,
    }));
    return [...placed, ...named];
  }

  #comprehension(range: Range, loops: readonly Comprehension[], element: readonly ExprNode[]): Expression {
    const tree = this.#tree;
    const outer = tree.scope;
    return tree.inBlock(() => {
      for (const [index, { target, iter, ifs }] of loops.entries()) {
        const value = tree.inScope(index === 0 ? outer : tree.scope, () => this.read(iter));
        this.assign(this.#source.spanOf([target, iter]), target, value, "from-part");
        this.readAll(ifs);
      }
      return tree.operation(range, "for", this.readAll(element));
    });
  }
}

/** Bytes count too. */
export const isString = (node: Located): boolean =>
  node.nodeType === "Constant" && (node as Constant).quote_style !== undefined;

/** `...` and imaginary numbers are given as `None`. */
function valueOf(node: Constant): number | boolean | null {
  const value: unknown = node.value;
  if (typeof value === "bigint") return Number(value);
  return typeof value === "number" || typeof value === "boolean" ? value : null;
}
