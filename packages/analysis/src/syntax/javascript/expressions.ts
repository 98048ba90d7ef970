import type * as Babel from "@babel/types";
import type { Passage } from "@skillcheck/core";
import type { Range, TreeBuilder } from "../builder.js";
import { textOf } from "../expressions.js";
import { literalOf } from "../literal.js";
import type { Argument, Entry, Expression } from "../tree.js";
import { readClass, readFunction, readPattern } from "./definitions.js";
import { childrenOf, rangeOf } from "./parser.js";

/** `\a` is a plain `a` here, so only its backslash is matched. */
const ESCAPES = /\\(?:[0-3][0-7]{0,2}|[4-7][0-7]?|x[\da-fA-F]{2}|u[\da-fA-F]{4}|u\{[\da-fA-F]+\}|[^a]|(?=a))/g;
const PYTHON_SPELLINGS: Readonly<Record<string, string>> = {
  "||": "or",
  "??": "or",
  "&&": "and",
  "!": "not",
  "===": "==",
  "!==": "!=",
  delete: "del",
};
const CHAINED = new Set(["+", "||", "??", "&&"]);
const REPLACING = new Set(["=", "||=", "??=", "&&="]);

export function readExpression(tree: TreeBuilder, node: Babel.Node): Expression {
  const range = rangeOf(node);
  return tree.nested(range, () => convert(tree, node, range));
}

function convert(tree: TreeBuilder, node: Babel.Node, range: Range): Expression {
  const read = (child: Babel.Node): Expression => readExpression(tree, child);
  const literal = ({ from, to }: Range): Passage[] =>
    from < to ? [literalOf(tree.source, [{ from, to, escapes: ESCAPES }])] : [];
  switch (node.type) {
    case "Identifier":
      return tree.name(range, node.name);
    case "Import":
      return tree.name(range, "import");
    case "MetaProperty":
      return tree.name(range, `${node.meta.name}.${node.property.name}`);
    case "ThisExpression":
    case "Super":
      return tree.operation(range, "this", []);
    case "StringLiteral":
      return tree.add(range, { kind: "string", parts: literal({ from: range.from + 1, to: range.to - 1 }) });
    case "TemplateLiteral": {
      const parts = node.quasis.flatMap((quasi, index) => {
        const inserted = node.expressions[index];
        return [...literal(rangeOf(quasi)), ...(inserted ? [read(inserted)] : [])];
      });
      return tree.add(range, { kind: "string", parts });
    }
    case "NumericLiteral":
    case "BooleanLiteral":
      return tree.add(range, { kind: "constant", value: node.value });
    case "BigIntLiteral":
      return tree.add(range, { kind: "constant", value: Number(node.value) });
    case "NullLiteral":
      return tree.add(range, { kind: "constant", value: null });
    case "RegExpLiteral":
      return tree.add(range, { kind: "constant", value: { pattern: node.pattern } });
    case "MemberExpression":
    case "OptionalMemberExpression": {
      if (node.computed) return tree.member(range, read(node.object), read(node.property));
      const key = keyOf(tree, node.property);
      const field = node.object.type === "ThisExpression" ? tree.field(range, "this", key) : undefined;
      return field ?? tree.member(range, read(node.object), key);
    }
    case "CallExpression":
    case "OptionalCallExpression":
    case "NewExpression":
      return tree.call(
        range,
        read(node.callee),
        node.arguments.map((argument) => readArgument(tree, argument)),
      );
    case "TaggedTemplateExpression":
      return tree.call(range, read(node.tag), [readArgument(tree, node.quasi)]);
    case "ArrayExpression":
      return tree.add(range, { kind: "list", items: node.elements.filter((item) => item !== null).map(read) });
    case "SpreadElement":
      return tree.operation(range, "...", [read(node.argument)]);
    case "ObjectExpression":
      return tree.add(range, { kind: "mapping", entries: node.properties.map((entry) => readEntry(tree, entry)) });
    case "ArrowFunctionExpression":
      return readFunction(tree, node, undefined);
    case "FunctionExpression":
      return tree.inBlock(() => {
        const defined = readFunction(tree, node, node.id?.name);
        if (node.id) tree.define(rangeOf(node.id), tree.scope.declare(node.id.name), defined);
        return defined;
      });
    case "ClassExpression":
      return readClass(tree, node) ?? tree.operation(range, "class", []);
    case "AwaitExpression":
      return read(node.argument);
    case "TSAsExpression":
    case "TSSatisfiesExpression":
    case "TSTypeAssertion":
    case "TSNonNullExpression":
    case "TSInstantiationExpression":
    case "Decorator":
      return read(node.expression);
    case "SequenceExpression":
      return node.expressions.map(read).reduce((_, last) => last);
    case "BinaryExpression":
    case "LogicalExpression": {
      const terms: Babel.Node[] = [node.right];
      let left: Babel.Node = node.left;
      while (CHAINED.has(node.operator) && left.type === node.type && left.operator === node.operator) {
        terms.push(left.right);
        left = left.left;
      }
      return tree.operation(
        range,
        PYTHON_SPELLINGS[node.operator] ?? node.operator,
        [left, ...terms.reverse()].map(read),
      );
    }
    case "UnaryExpression":
    case "UpdateExpression":
      return tree.operation(range, PYTHON_SPELLINGS[node.operator] ?? node.operator, [read(node.argument)]);
    case "ConditionalExpression":
      return tree.operation(range, "if", [node.test, node.consequent, node.alternate].map(read));
    case "AssignmentExpression":
      return readAssignment(tree, node, true);
    case "YieldExpression":
      if (node.argument) tree.result(read(node.argument));
      return tree.operation(range, "yield", []);
    default:
      return tree.operation(range, node.type.startsWith("JSX") ? "jsx" : node.type, childrenOf(node).map(read));
  }
}

/** Where its value `isUsed`, an assignment to a name stands for that name. */
export function readAssignment(tree: TreeBuilder, node: Babel.AssignmentExpression, isUsed: boolean): Expression {
  const range = rangeOf(node);
  const value = readExpression(tree, node.right);
  readPattern(tree, node.left, { range, value, form: REPLACING.has(node.operator) ? "whole" : "into-part" });
  return isUsed && node.left.type === "Identifier" ? tree.name(range, node.left.name) : value;
}

/** A key that is not in square brackets. */
export function keyOf(tree: TreeBuilder, key: Babel.Node): string {
  if (key.type === "Identifier") return key.name;
  return key.type === "StringLiteral" ? key.value : tree.text(rangeOf(key));
}

function readArgument(tree: TreeBuilder, node: Babel.Node): Argument {
  const isSpread = node.type === "SpreadElement";
  return { name: undefined, value: readExpression(tree, isSpread ? node.argument : node), isSpread };
}

function readEntry(tree: TreeBuilder, node: Babel.ObjectExpression["properties"][number]): Entry {
  if (node.type === "SpreadElement") {
    return { key: undefined, index: undefined, value: readExpression(tree, node.argument), isSpread: true };
  }
  const index = node.computed || node.key.type === "StringLiteral" ? readExpression(tree, node.key) : undefined;
  const key = index ? textOf(index) : keyOf(tree, node.key);
  const value = node.type === "ObjectMethod" ? readFunction(tree, node, key) : readExpression(tree, node.value);
  return { key, index, value, isSpread: false };
}
