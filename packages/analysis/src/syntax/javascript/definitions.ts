import type * as Babel from "@babel/types";
import type { Range, TreeBuilder } from "../builder.js";
import { Scope } from "../scope.js";
import type { Assignment, Expression, FunctionExpression } from "../tree.js";
import { keyOf, readExpression } from "./expressions.js";
import { rangeOf } from "./parser.js";
import { readStatement } from "./statements.js";

/** What a pattern is given. */
interface Given {
  readonly range: Range;
  readonly value: Expression;
  readonly form: Assignment["form"];
  readonly key?: string | undefined;
}

/** Assigns to each name of a pattern, and calls `declare` for it where the pattern is a declaration. */
export function readPattern(
  tree: TreeBuilder,
  node: Babel.Node,
  given: Given | undefined,
  declare?: (name: string) => void,
): void {
  const read = (part: Babel.Node, partGiven: Given | undefined): void =>
    tree.nested(rangeOf(part), () => readPattern(tree, part, partGiven, declare));
  const partOfGiven = (key?: string): Given | undefined =>
    given && { ...given, form: "from-part", key: given.form === "whole" ? key : undefined };
  switch (node.type) {
    case "ObjectPattern":
      for (const property of node.properties) {
        if (property.type === "RestElement") read(property, partOfGiven());
        else if (!property.computed) read(property.value, partOfGiven(keyOf(tree, property.key)));
        else {
          readExpression(tree, property.key);
          read(property.value, partOfGiven());
        }
      }
      return;
    case "ArrayPattern":
      for (const element of node.elements) if (element) read(element, partOfGiven());
      return;
    case "RestElement":
      return read(node.argument, given);
    case "TSParameterProperty":
      return read(node.parameter, given);
    case "AssignmentPattern": {
      const value = readExpression(tree, node.right);
      // A pattern is read only once, since each default inside it would double the work.
      if (given && node.left.type !== "Identifier") return read(node.left, given);
      if (given) read(node.left, given);
      return read(node.left, { range: rangeOf(node), value, form: "whole" });
    }
    default:
      if (node.type === "Identifier") declare?.(node.name);
      if (given) tree.assign(given.range, readExpression(tree, node), given.value, given.form, given.key);
  }
}

/** `fields` is the class whose method it is. */
export function readFunction(
  tree: TreeBuilder,
  node: Babel.Function,
  name: string | undefined,
  fields?: Scope,
): FunctionExpression {
  return tree.function(rangeOf(node), name, readDecorators(tree, node), (open) => {
    if (node.type !== "ArrowFunctionExpression") tree.scope.receiver = fields && { name: "this", fields };
    for (const parameter of node.params) {
      if (parameter.type === "Identifier" && parameter.name === "this") continue;
      const names = new Set<string>();
      readPattern(tree, parameter, undefined, (bound) => names.add(bound));
      open.parameters.push([...names].map((bound) => tree.parameter(bound)));
      if (parameter.type !== "TSParameterProperty" || !fields) continue;
      const range = rangeOf(parameter);
      for (const bound of names) tree.define(range, fields.declare(bound), tree.name(range, bound));
    }
    if (node.body.type === "BlockStatement") for (const statement of node.body.body) readStatement(tree, statement);
    else tree.result(readExpression(tree, node.body));
  });
}

/** Gives the constructor. */
export function readClass(tree: TreeBuilder, node: Babel.Class): FunctionExpression | undefined {
  readDecorators(tree, node);
  if (node.superClass) readExpression(tree, node.superClass);
  const fields = new Scope("class", tree.scope);
  tree.inBlock(() => {
    tree.scope.receiver = { name: "this", fields };
    for (const member of node.body.body) {
      if (member.type === "StaticBlock") readStatement(tree, member);
      if (!("key" in member)) continue;
      if ("computed" in member && member.computed) readExpression(tree, member.key);
      const name = keyOf(tree, member.key);
      if (member.type === "ClassMethod" || member.type === "ClassPrivateMethod") {
        const method = readFunction(tree, member, name, fields);
        if (member.kind === "constructor") fields.initializer = method;
        else tree.define(rangeOf(member.key), fields.declare(name), method);
      } else if (member.type !== "TSDeclareMethod") {
        readDecorators(tree, member);
        if (member.value) tree.define(rangeOf(member.key), fields.declare(name), readExpression(tree, member.value));
      }
    }
  });
  return fields.initializer;
}

function readDecorators(tree: TreeBuilder, node: Babel.Node): Expression[] {
  return (("decorators" in node && node.decorators) || []).map((decorator) => readExpression(tree, decorator));
}
