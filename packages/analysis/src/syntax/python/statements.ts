import type { Passage } from "@skillcheck/core";
import { walk, type Assign, type ClassDef, type StmtNode } from "py-ast";
import { scanScript } from "../../scripts/scan.js";
import { TreeBuilder, type Range } from "../builder.js";
import { Scope } from "../scope.js";
import type { Block, Expression, NameExpression, SyntaxTree, Variable } from "../tree.js";
import { BUILT_INS } from "./built-ins.js";
import { ExpressionReader, isString, normalName } from "./expressions.js";
import { PythonSource } from "./parser.js";

type Statement<Type extends StmtNode["nodeType"]> = Extract<StmtNode, { nodeType: Type }>;

export function readPython(passage: Passage): SyntaxTree {
  return new StatementReader(passage).read();
}

class StatementReader {
  readonly #tree: TreeBuilder;
  readonly #source: PythonSource;
  readonly #expressions: ExpressionReader;
  /** The last module of a `from … import *`. */
  #starred: string | undefined;

  constructor(passage: Passage) {
    this.#tree = new TreeBuilder(passage);
    this.#source = new PythonSource(passage);
    this.#expressions = new ExpressionReader(this.#tree, this.#source);
  }

  read(): SyntaxTree {
    const { source, module } = this.#tree;
    this.#statements(this.#source.statements);
    let comments: readonly Passage[] | undefined;
    return {
      ...this.#tree.finish("python", (name) => this.#fromStar(name)),
      exports: module.variables,
      // The parser's places go wrong when it is asked to keep comments.
      get comments() {
        return (comments ??= scanScript(source, "python").comments);
      },
    };
  }

  #fromStar({ name }: NameExpression): Variable | undefined {
    const module = this.#starred;
    if (module === undefined || BUILT_INS.has(name) || /^__|(?:Error|Exception)$/.test(name)) return undefined;
    return Object.assign(this.#tree.module.declare(name), { imported: { module, member: name } });
  }

  #statements(nodes: readonly StmtNode[]): void {
    for (const node of nodes) {
      const range = this.#source.rangeOf(node);
      this.#tree.nested(range, () => this.#statement(node, range));
    }
  }

  #block(kind: Block["kind"], nodes: readonly StmtNode[], head?: Expression): void {
    if (nodes.length > 0) this.#tree.block(this.#source.spanOf(nodes), kind, head);
    this.#statements(nodes);
  }

  #statement(node: StmtNode, range: Range): void {
    const [tree, expressions] = [this.#tree, this.#expressions];
    switch (node.nodeType) {
      case "Expr":
        // A string that stands alone is a docstring.
        if (!isString(node.value)) expressions.read(node.value);
        return;
      case "Assign":
        return this.#assignment(node, range);
      case "AnnAssign":
        expressions.read(node.annotation);
        if (node.value) expressions.assign(range, node.target, expressions.read(node.value), "whole");
        return;
      case "AugAssign":
        return expressions.assign(range, node.target, expressions.read(node.value), "into-part");
      case "Return":
        if (node.value) tree.result(expressions.read(node.value));
        return;
      case "Raise":
        return void tree.operation(range, "raise", expressions.readAll([node.exc, node.cause]));
      case "Assert":
        return void tree.operation(range, "assert", expressions.readAll([node.test, node.msg]));
      case "Delete":
        return void tree.operation(range, "del", expressions.readAll(node.targets));
      case "Import":
      case "ImportFrom":
        return this.#import(node);
      case "Global":
      case "Nonlocal": {
        if (!tree.scope.parent) return;
        const outer = node.nodeType === "Global" ? tree.module : tree.scope.parent;
        for (const name of node.names) tree.scope.redirects.set(normalName(name), outer);
        return;
      }
      case "For":
      case "AsyncFor": {
        const value = expressions.read(node.iter);
        expressions.assign(this.#source.spanOf([node.target, node.iter]), node.target, value, "from-part");
        this.#block("loop", node.body, value);
        return this.#statements(node.orelse);
      }
      case "While":
        this.#block("loop", node.body, expressions.read(node.test));
        return this.#statements(node.orelse);
      case "If":
        return this.#branches(node);
      case "With":
      case "AsyncWith":
        return this.#with(node);
      case "Try":
      case "TryStar":
        this.#block("try", node.body);
        for (const { type, name, body } of node.handlers) {
          if (name) tree.scope.declare(normalName(name));
          this.#block("catch", body, type ? expressions.read(type) : undefined);
        }
        this.#statements(node.orelse);
        return this.#block("finally", node.finalbody);
      case "Match":
        return this.#match(node);
      case "FunctionDef":
      case "AsyncFunctionDef":
        return this.#function(node, range);
      case "ClassDef":
        return this.#class(node, range);
    }
  }

  #with({ items, body }: Statement<"With" | "AsyncWith">): void {
    for (const { context_expr: opened, optional_vars: target } of items) {
      const value = this.#expressions.read(opened);
      if (!target) continue;
      const under = target.nodeType === "Name" && body.length > 0 ? this.#source.spanOf(body) : undefined;
      this.#expressions.assign(this.#source.spanOf([opened, target]), target, value, "whole", under);
    }
    this.#statements(body);
  }

  /** A loop, since each `elif` lies inside the one before. */
  #branches(first: Statement<"If">): void {
    for (let branch = first; ;) {
      const test = this.#expressions.read(branch.test);
      this.#block("if", branch.body, test);
      const [next, another] = branch.orelse;
      if (next?.nodeType !== "If" || another) return this.#block("else", branch.orelse, test);
      branch = next;
    }
  }

  #assignment({ targets, value }: Assign, range: Range): void {
    const expressions = this.#expressions;
    const [target, another] = targets;
    // `a, b = x, y` is two assignments.
    const isPairwise =
      !another &&
      target?.nodeType === "Tuple" &&
      value.nodeType === "Tuple" &&
      target.elts.length === value.elts.length &&
      [...target.elts, ...value.elts].every(({ nodeType }) => nodeType !== "Starred");
    const values = expressions.readAll(isPairwise ? value.elts : [value]);
    for (const [index, each] of (isPairwise ? target.elts : targets).entries()) {
      const given = values[isPairwise ? index : 0];
      if (given) expressions.assign(range, each, given, "whole");
    }
  }

  #import(node: Statement<"Import" | "ImportFrom">): void {
    const from =
      node.nodeType === "ImportFrom" ? ".".repeat(node.level ?? 0) + normalName(node.module ?? "") : undefined;
    for (const { name: written, asname } of node.names) {
      const path = normalName(written);
      const name = asname ? normalName(asname) : path.replace(/\..*/, "");
      if (path === "*") this.#starred = from;
      else {
        this.#tree.scope.declare(name).imported ??=
          from === undefined ? { module: asname ? path : name, member: undefined } : { module: from, member: path };
      }
    }
  }

  #match(node: Statement<"Match">): void {
    const tree = this.#tree;
    const subject = this.#expressions.read(node.subject);
    for (const { pattern, guard, body } of node.cases) {
      const range = this.#source.rangeOf(pattern);
      for (const part of walk(pattern)) {
        const name = part.nodeType === "MatchMapping" ? part.rest : "name" in part ? part.name : undefined;
        if (typeof name !== "string") continue;
        const variable = tree.scope.declare(normalName(name));
        tree.assign(range, tree.name(range, variable.name, variable), subject, "from-part");
      }
      this.#expressions.readAll([guard]);
      this.#block("if", body, subject);
    }
  }

  #function(node: Statement<"FunctionDef" | "AsyncFunctionDef">, range: Range): void {
    const tree = this.#tree;
    const outer = tree.scope;
    const name = normalName(node.name);
    const decorators = this.#expressions.readAll(node.decorator_list);
    this.#expressions.readAll([node.returns]);
    const isStatic = decorators.some((decorator) => decorator.kind === "name" && decorator.name === "staticmethod");
    const isMethod = outer.kind === "class" && !isStatic && node.args.posonlyargs.length + node.args.args.length > 0;
    const defined = tree.function(range, name, decorators, (open) => {
      this.#expressions.readParameters(open, node.args);
      const receiver = isMethod ? open.parameters.shift()?.[0] : undefined;
      if (receiver) tree.scope.receiver = { name: receiver.name, fields: outer };
      this.#statements(node.body);
    });
    tree.define(range, outer.declare(name), defined);
    if (isMethod && name === "__init__") outer.initializer = defined;
  }

  #class(node: ClassDef, range: Range): void {
    const tree = this.#tree;
    this.#expressions.readAll([...node.decorator_list, ...node.bases, ...node.keywords.map(({ value }) => value)]);
    const fields = new Scope("class", tree.scope);
    tree.inScope(fields, () => this.#statements(node.body));
    const variable = tree.scope.declare(normalName(node.name));
    if (fields.initializer) tree.define(range, variable, fields.initializer);
  }
}
