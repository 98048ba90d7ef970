import type { OpenFunction, Range, TreeBuilder } from "../builder.js";
import { textOf } from "../expressions.js";
import type { Argument, Assignment, Entry, Expression } from "../tree.js";
import { BUILT_INS } from "./built-ins.js";
import { childOf, inside, rangeOf, split, type PythonNode } from "./parser.js";
import { readString } from "./strings.js";

const CHAINED = new Set(["+", "and", "or"]);
const SEQUENCES = new Set(["TupleExpression", "ArrayExpression", "ParenthesizedExpression"]);
const AFTER_FIELD_VALUE = new Set(["FormatSelfDoc", "FormatConversion", "FormatSpec", "{", "}"]);

const isStar = (node: PythonNode | undefined): boolean => node?.type === "*" || node?.type === "**";

/** Python reads `ｅｘｅｃ` as `exec`. */
export const nameIn = (tree: TreeBuilder, node: Range): string => tree.text(node).normalize("NFKC");

export function readExpression(tree: TreeBuilder, node: PythonNode): Expression {
  return tree.nested(node, () => convert(tree, node));
}

/** One value, or several with commas, which make a tuple. */
export function readValues(tree: TreeBuilder, nodes: readonly PythonNode[]): Expression {
  if (!nodes.some(({ type }) => type === ",")) return readItem(tree, nodes);
  return tree.add(rangeOf(nodes), { kind: "list", items: readItems(tree, nodes) });
}

const readItems = (tree: TreeBuilder, nodes: readonly PythonNode[]): Expression[] =>
  split(nodes, ",").map((item) => readItem(tree, item));

function readItem(tree: TreeBuilder, nodes: readonly PythonNode[]): Expression {
  const value = readExpression(tree, nodes.at(-1)!);
  return isStar(nodes[0]) ? tree.operation(rangeOf(nodes), "...", [value]) : value;
}

function convert(tree: TreeBuilder, node: PythonNode): Expression {
  const { children } = node;
  const read = (child: PythonNode | undefined): Expression => readExpression(tree, child!);
  switch (node.type) {
    case "VariableName":
      return readName(tree, node);
    case "String":
    case "FormatString":
    case "ContinuedString":
      return readString(tree, node, (field) => readField(tree, field));
    case "Number":
      return tree.add(node, { kind: "constant", value: Number(tree.text(node).replace(/[_j]/gi, "")) });
    case "Boolean":
      return tree.add(node, { kind: "constant", value: tree.text(node) === "True" });
    case "None":
    case "Ellipsis":
      return tree.add(node, { kind: "constant", value: null });
    case "MemberExpression": {
      const [object, last] = [children[0]!, children.at(-1)!];
      if (last.type !== "PropertyName") {
        const subscript = last.type === "Subscript" ? inside(last) : children.slice(2, -1);
        return tree.member(node, read(object), readValues(tree, subscript));
      }
      const key = nameIn(tree, last);
      const field = object.type === "VariableName" ? tree.field(node, tree.text(object), key) : undefined;
      return field ?? tree.member(node, read(object), key);
    }
    case "Slice":
      return tree.operation(node, ":", children.filter(({ type }) => type !== ":").map(read));
    case "CallExpression":
      return tree.call(node, read(children[0]), readArguments(tree, children[1]!));
    case "ParenthesizedExpression":
      return readItem(tree, inside(node));
    case "AwaitExpression":
      return read(children[1]);
    case "TupleExpression":
    case "ArrayExpression":
    case "SetExpression":
      return tree.add(node, { kind: "list", items: readItems(tree, inside(node)) });
    case "DictionaryExpression":
      return tree.add(node, {
        kind: "mapping",
        entries: split(inside(node), ",").map((entry) => readEntry(tree, entry)),
      });
    case "ComprehensionExpression":
    case "ArrayComprehensionExpression":
    case "SetComprehensionExpression":
    case "DictionaryComprehensionExpression":
      return readComprehension(tree, node, inside(node));
    case "BinaryExpression":
      return readBinary(tree, node);
    case "UnaryExpression":
      return tree.operation(node, tree.text(children[0]!), [read(children[1])]);
    case "ConditionalExpression":
      return tree.operation(node, "if", [children[2], children[0], children[4]].map(read));
    case "NamedExpression":
      return readWalrus(tree, children);
    case "LambdaExpression":
      return tree.function(node, undefined, [], (open) => {
        readParameters(tree, open, childOf(node, "ParamList")?.children ?? []);
        tree.result(read(children.at(-1)));
      });
    case "YieldExpression":
    case "YieldStatement":
      tree.result(readValues(tree, children.slice(children[1]?.type === "from" ? 2 : 1)));
      return tree.operation(node, "yield", []);
    default:
      throw new Error(`Python's ${node.type} is not known as an expression.`);
  }
}

function readName(tree: TreeBuilder, node: PythonNode): Expression {
  const name = nameIn(tree, node);
  // At the top of a file, a built-in is itself until the line that rebinds it.
  const isBuiltIn = !tree.scope.within && BUILT_INS.has(name) && !tree.scope.find(name);
  return isBuiltIn ? tree.add(node, { kind: "name", name, variable: undefined }) : tree.name(node, name);
}

function readField(tree: TreeBuilder, field: PythonNode): Expression {
  for (const inner of childOf(field, "FormatSpec")?.children ?? []) {
    if (inner.type === "FormatReplacement") tree.nested(inner, () => readField(tree, inner));
  }
  return readValues(
    tree,
    field.children.filter(({ type }) => !AFTER_FIELD_VALUE.has(type)),
  );
}

function readEntry(tree: TreeBuilder, nodes: readonly PythonNode[]): Entry {
  const isSpread = isStar(nodes[0]);
  const index = isSpread ? undefined : readExpression(tree, nodes[0]!);
  return { key: textOf(index), index, value: readExpression(tree, nodes.at(-1)!), isSpread };
}

export function readArguments(tree: TreeBuilder, list: PythonNode): Argument[] {
  const nodes = inside(list);
  if (childOf(list, "for")) {
    return [{ name: undefined, value: readComprehension(tree, rangeOf(nodes), nodes), isSpread: false }];
  }
  return split(nodes, ",").map((argument) => {
    const sign = argument.length === 3 ? tree.text(argument[1]!) : undefined;
    return {
      name: sign === "=" ? nameIn(tree, argument[0]!) : undefined,
      value: sign === ":=" ? readWalrus(tree, argument) : readExpression(tree, argument.at(-1)!),
      isSpread: isStar(argument[0]),
    };
  });
}

function readWalrus(tree: TreeBuilder, nodes: readonly PythonNode[]): Expression {
  const value = readExpression(tree, nodes[2]!);
  const variable = tree.scope.outsideBlocks.declare(nameIn(tree, nodes[0]!));
  tree.assign(rangeOf(nodes), tree.name(nodes[0]!, variable.name, variable), value, "whole");
  return tree.name(rangeOf(nodes), variable.name, variable);
}

function readBinary(tree: TreeBuilder, node: PythonNode): Expression {
  const operatorOf = (binary: PythonNode): string =>
    inside(binary)
      .map((word) => tree.text(word))
      .join(" ");
  const operator = operatorOf(node);
  const terms: PythonNode[] = [];
  let left = node;
  do {
    terms.push(left.children.at(-1)!);
    left = left.children[0]!;
  } while (CHAINED.has(operator) && left.type === "BinaryExpression" && operatorOf(left) === operator);
  return tree.operation(
    node,
    operator,
    [left, ...terms.reverse()].map((term) => readExpression(tree, term)),
  );
}

function readComprehension(tree: TreeBuilder, range: Range, nodes: readonly PythonNode[]): Expression {
  const [element = [], ...loops] = split(
    nodes.filter(({ type }) => type !== "async"),
    "for",
  );
  const outer = tree.scope;
  return tree.inBlock(() => {
    for (const loop of loops) {
      const [head = [], ...conditions] = split(loop, "if");
      const [targets = [], source = []] = split(head, "in");
      const value = tree.inScope(loop === loops[0] ? outer : tree.scope, () => readValues(tree, source));
      readTargets(tree, rangeOf(head), targets, value, "from-part");
      for (const condition of conditions) readValues(tree, condition);
    }
    return tree.operation(
      range,
      "for",
      split(element, ":").map((part) => readItem(tree, part)),
    );
  });
}

/** Binds what stands left of `=` or `in`, or right of `as`. */
export function readTargets(
  tree: TreeBuilder,
  range: Range,
  nodes: readonly PythonNode[],
  value: Expression,
  form: Assignment["form"],
): void {
  for (const node of nodes) {
    if (node.type === "," || isStar(node)) continue;
    const ownForm = nodes.length > 1 || node.type === "ArrayExpression" ? "from-part" : form;
    if (SEQUENCES.has(node.type)) {
      tree.nested(node, () => readTargets(tree, range, inside(node), value, ownForm));
    } else {
      if (node.type === "VariableName") tree.scope.declare(nameIn(tree, node));
      tree.assign(range, readExpression(tree, node), value, ownForm);
    }
  }
}

/** Called in the function's own scope. Defaults and annotations belong to the one around it. */
export function readParameters(tree: TreeBuilder, open: OpenFunction, nodes: readonly PythonNode[]): void {
  const readOutside = (node: PythonNode): Expression =>
    tree.inScope(tree.scope.parent!, () => readExpression(tree, node));
  for (const parameter of split(nodes, ",")) {
    const name = parameter[isStar(parameter[0]) ? 1 : 0];
    if (name?.type !== "VariableName") continue;
    const variable = tree.parameter(nameIn(tree, name));
    open.parameters.push([variable]);
    const annotation = parameter.find(({ type }) => type === "TypeDef");
    if (annotation) readOutside(annotation.children.at(-1)!);
    if (parameter.at(-2)?.type !== "AssignOp") continue;
    tree.assign(rangeOf(parameter), tree.name(name, variable.name, variable), readOutside(parameter.at(-1)!), "whole");
  }
}
