import type { Passage } from "@skillcheck/core";
import { TreeBuilder, type Range } from "../builder.js";
import { Scope } from "../scope.js";
import type { Expression, NameExpression, SyntaxTree, Variable } from "../tree.js";
import { BUILT_INS } from "./built-ins.js";
import { nameIn, readArguments, readExpression, readParameters, readTargets, readValues } from "./expressions.js";
import { childOf, inside, parsePython, rangeOf, split, type PythonNode } from "./parser.js";

/** Of the children of a statement, keywords and punctuation are the ones whose type has no capital. */
const isToken = ({ type }: PythonNode): boolean => !/^[A-Z]/.test(type);

export function readPython(source: Passage): SyntaxTree {
  return new PythonReader(source).read();
}

class PythonReader {
  readonly #tree: TreeBuilder;
  readonly #docstrings: Range[] = [];
  /** The last module of a `from … import *`. */
  #starred: string | undefined;

  constructor(source: Passage) {
    this.#tree = new TreeBuilder(source);
  }

  read(): SyntaxTree {
    const tree = this.#tree;
    const { script, comments } = parsePython(tree.source.text);
    this.#block(script);
    const read = tree.finish("python", [...comments, ...this.#docstrings], (name) => this.#fromStar(name));
    return { ...read, exports: tree.module.variables };
  }

  #fromStar({ name }: NameExpression): Variable | undefined {
    if (this.#starred === undefined || BUILT_INS.has(name) || /^__|^[A-Z]\w*(?:Error|Exception)$/.test(name))
      return undefined;
    return Object.assign(this.#tree.module.declare(name), { imported: { module: this.#starred, member: name } });
  }

  #block(node: PythonNode): void {
    for (const child of node.children) if (!isToken(child)) this.#tree.nested(child, () => this.#statement(child));
  }

  #statement(node: PythonNode, decorators: readonly Expression[] = []): void {
    const tree = this.#tree;
    const { children } = node;
    const afterKeyword = children.slice(children[0]?.type === "async" ? 2 : 1);
    switch (node.type) {
      case "Body":
      case "StatementGroup":
        return this.#block(node);
      case "ExpressionStatement":
        if (children.length === 1 && children[0]?.type === "String") this.#docstrings.push(children[0]);
        else readValues(tree, children);
        return;
      case "AssignStatement":
        return this.#assignment(node);
      case "UpdateStatement": {
        const [targets = [], values = []] = split(children, "UpdateOp");
        return readTargets(tree, node, targets, readValues(tree, values), "into-part");
      }
      case "ReturnStatement":
        if (afterKeyword.length > 0) tree.result(readValues(tree, afterKeyword));
        return;
      case "YieldStatement":
        return void readExpression(tree, node);
      case "PrintStatement": {
        const args = [{ name: undefined, value: readValues(tree, afterKeyword), isSpread: false }];
        return void tree.call(node, tree.name(children[0]!, "print"), args);
      }
      case "RaiseStatement":
      case "AssertStatement":
      case "DeleteStatement": {
        const operands = afterKeyword.filter((child) => !isToken(child)).map((child) => readExpression(tree, child));
        return void tree.operation(node, children[0]!.type, operands);
      }
      case "ImportStatement":
        return this.#import(node);
      case "ScopeStatement": {
        const outer = children[0]?.type === "global" ? tree.module : tree.scope.parent;
        if (!outer || tree.scope === tree.module) return;
        for (const name of afterKeyword) if (!isToken(name)) tree.scope.redirects.set(nameIn(tree, name), outer);
        return;
      }
      case "ForStatement": {
        const body = afterKeyword.findIndex(({ type }) => type === "Body");
        const head = afterKeyword.slice(0, body);
        const [targets = [], source = []] = split(head, "in");
        readTargets(tree, rangeOf(head), targets, readValues(tree, source), "from-part");
        return this.#clauses(afterKeyword.slice(body));
      }
      case "WithStatement":
        for (const item of split(
          afterKeyword.slice(0, -1).filter(({ type }) => type !== "(" && type !== ")"),
          ",",
        )) {
          readTargets(tree, rangeOf(item), item.slice(2), readExpression(tree, item[0]!), "whole");
        }
        return this.#block(children.at(-1)!);
      case "IfStatement":
      case "WhileStatement":
      case "TryStatement":
        return this.#clauses(children);
      case "MatchStatement":
        return this.#match(node);
      case "DecoratedStatement":
        return this.#statement(
          children.at(-1)!,
          children.slice(0, -1).map((decorator) => this.#decorator(decorator)),
        );
      case "FunctionDefinition":
        return this.#function(node, decorators);
      case "ClassDefinition":
        return this.#class(node);
    }
  }

  /** Conditions and bodies in turn. */
  #clauses(nodes: readonly PythonNode[]): void {
    for (const [index, node] of nodes.entries()) {
      if (node.type === "Body") this.#block(node);
      else if (nodes[index - 1]?.type === "as") this.#tree.scope.declare(nameIn(this.#tree, node));
      else if (!isToken(node)) readExpression(this.#tree, node);
    }
  }

  #assignment(node: PythonNode): void {
    const tree = this.#tree;
    const annotation = childOf(node, "TypeDef");
    if (annotation) readExpression(tree, annotation.children.at(-1)!);
    const sides = split(
      node.children.filter((child) => child !== annotation),
      "AssignOp",
    );
    if (sides.length === 1) return;
    const values = sides.pop()!;
    const targets = sides[0]!;
    const isPairwise = sides.length === 1 && values.length > 1 && values.length === targets.length;
    if (isPairwise && [...targets, ...values].every(({ type }) => type !== "*")) {
      const read = values.map((value) => (isToken(value) ? undefined : readExpression(tree, value)));
      for (const [index, value] of read.entries())
        if (value) readTargets(tree, node, [targets[index]!], value, "whole");
      return;
    }
    const value = readValues(tree, values);
    for (const side of sides) readTargets(tree, node, side, value, "whole");
  }

  #import(node: PythonNode): void {
    const tree = this.#tree;
    const dotted = (nodes: readonly PythonNode[]): string => nodes.map((part) => nameIn(tree, part)).join("");
    const keyword = node.children.findIndex(({ type }) => type === "import");
    const from = keyword > 0 ? dotted(node.children.slice(1, keyword)) : undefined;
    const listed = node.children.slice(keyword + 1).filter(({ type }) => type !== "(" && type !== ")");
    if (listed.every(isToken)) this.#starred = from;
    for (const item of split(listed, ",")) {
      const [path = [], alias] = split(item, "as");
      if (path[0]?.type !== "VariableName") continue;
      const name = nameIn(tree, alias?.[0] ?? path[0]);
      tree.scope.declare(name).imported ??=
        from === undefined
          ? { module: alias ? dotted(path) : name, member: undefined }
          : { module: from, member: dotted(path) };
    }
  }

  #match(node: PythonNode): void {
    const tree = this.#tree;
    const subject = readExpression(tree, node.children.at(-2)!);
    const visit = (part: PythonNode): void => {
      if (part.type === "Body") return this.#block(part);
      if (part.type === "Guard") return this.#clauses(part.children);
      if (part.type === "CapturePattern" || part.type === "AsPattern") {
        readTargets(tree, part, part.children.slice(-1), subject, "from-part");
      }
      for (const child of part.children) tree.nested(child, () => visit(child));
    };
    visit(node.children.at(-1)!);
  }

  #decorator(node: PythonNode): Expression {
    const tree = this.#tree;
    const [first, ...keys] = node.children.filter(({ type }) => type === "VariableName");
    const read = (count: number): Expression => {
      const key = keys[count - 1];
      if (!key) return readExpression(tree, first!);
      return tree.member(
        rangeOf([first!, key]),
        tree.nested(key, () => read(count - 1)),
        nameIn(tree, key),
      );
    };
    const list = childOf(node, "ArgList");
    return list ? tree.call(rangeOf([first!, list]), read(keys.length), readArguments(tree, list)) : read(keys.length);
  }

  #function(node: PythonNode, decorators: readonly Expression[]): void {
    const tree = this.#tree;
    const outer = tree.scope;
    const nameNode = childOf(node, "VariableName")!;
    const name = nameIn(tree, nameNode);
    const annotation = childOf(node, "TypeDef")?.children.at(-1);
    if (annotation) readExpression(tree, annotation);
    const isStatic = decorators.some((decorator) => decorator.kind === "name" && decorator.name === "staticmethod");
    const parameters = inside(childOf(node, "ParamList")!);
    const defined = tree.function(node, name, decorators, (open) => {
      readParameters(tree, open, parameters);
      if (outer.kind === "class" && !isStatic && parameters[0]?.type === "VariableName") {
        tree.scope.receiver = { name: open.parameters.shift()![0]!.name, fields: outer };
      }
      this.#block(node.children.at(-1)!);
    });
    tree.define(nameNode, outer.declare(name), defined);
    if (outer.kind === "class" && name === "__init__") outer.initializer = defined;
  }

  #class(node: PythonNode): void {
    const tree = this.#tree;
    const bases = childOf(node, "ArgList");
    if (bases) readArguments(tree, bases);
    const fields = new Scope("class", tree.scope);
    tree.inScope(fields, () => this.#block(node.children.at(-1)!));
    const name = childOf(node, "VariableName")!;
    const variable = tree.scope.declare(nameIn(tree, name));
    if (fields.initializer) tree.define(name, variable, fields.initializer);
  }
}
