import type * as Babel from "@babel/types";
import type { TreeBuilder } from "../builder.js";
import type { Block, Expression } from "../tree.js";
import { readClass, readFunction, readPattern } from "./definitions.js";
import { keyOf, readAssignment, readExpression } from "./expressions.js";
import { childrenOf, rangeOf } from "./parser.js";

/** Also takes an expression that stands in a statement, such as a condition. Gives the names that it declares. */
export function readStatement(tree: TreeBuilder, node: Babel.Node): readonly string[] {
  return tree.nested(rangeOf(node), () => convert(tree, node)) ?? [];
}

function convert(tree: TreeBuilder, node: Babel.Node): readonly string[] | void {
  const range = rangeOf(node);
  const readChildren = (): void => childrenOf(node).forEach((child) => readStatement(tree, child));
  const readBlock = (kind: Block["kind"], body: Babel.Node | null | undefined, head?: Expression): void => {
    if (!body) return;
    tree.block(rangeOf(body), kind, head);
    readStatement(tree, body);
  };
  if ("declare" in node && node.declare) return;
  switch (node.type) {
    case "BlockStatement":
    case "StaticBlock":

    case "TSModuleBlock":
      return tree.inBlock(readChildren);
    case "ExpressionStatement":
    case "SwitchCase":
    case "WithStatement":
      return readChildren();
    case "WhileStatement":
    case "DoWhileStatement":
      return readBlock("loop", node.body, readExpression(tree, node.test));
    case "ForStatement":
      return tree.inBlock(() => {
        for (const part of [node.init, node.update]) if (part) readStatement(tree, part);
        readBlock("loop", node.body, node.test ? readExpression(tree, node.test) : undefined);
      });
    case "SwitchStatement": {
      const subject = readExpression(tree, node.discriminant);
      return tree.inBlock(() => node.cases.forEach((branch) => readBlock("if", branch, subject)));
    }
    case "TryStatement":
      readBlock("try", node.block);
      readBlock("catch", node.handler);
      return readBlock("finally", node.finalizer);
    case "IfStatement": {
      // A loop, since each `else if` lies inside the one before.
      for (let branch = node; ; branch = branch.alternate) {
        const test = readExpression(tree, branch.test);
        readBlock("if", branch.consequent, test);
        if (branch.alternate?.type !== "IfStatement") return readBlock("else", branch.alternate, test);
      }
    }
    case "LabeledStatement":
    case "TSModuleDeclaration":
      if (node.body) readStatement(tree, node.body);
      return;
    case "CatchClause":
      return tree.inBlock(() => {
        if (node.param) readPattern(tree, node.param, undefined, (name) => tree.scope.declare(name));
        readStatement(tree, node.body);
      });
    case "ForInStatement":
    case "ForOfStatement": {
      const value = readExpression(tree, node.right);
      return tree.inBlock(() => {
        if (node.left.type === "VariableDeclaration") readDeclaration(tree, node.left, value);
        else readPattern(tree, node.left, { range: rangeOf(node.left), value, form: "from-part" });
        readBlock("loop", node.body, value);
      });
    }
    case "VariableDeclaration":
      return readDeclaration(tree, node);
    case "FunctionDeclaration":
    case "ClassDeclaration": {
      const name = node.id?.name ?? "default";
      const defined =
        node.type === "ClassDeclaration" ? readClass(tree, node) : readFunction(tree, node, node.id?.name);
      const variable = tree.scope.declare(name);
      if (defined) tree.define(rangeOf(node.id ?? node), variable, defined);
      return [name];
    }
    case "TSEnumDeclaration":
      for (const { initializer } of node.members) if (initializer) readExpression(tree, initializer);
      return [tree.scope.declare(node.id.name).name];
    case "ReturnStatement":
      if (node.argument) tree.result(readExpression(tree, node.argument));
      return;
    case "ThrowStatement":
      return void tree.operation(range, "raise", [readExpression(tree, node.argument)]);
    case "AssignmentExpression":
      return void readAssignment(tree, node, false);
    case "ImportDeclaration":
      for (const specifier of node.specifiers) {
        const named = specifier.type === "ImportSpecifier" ? keyOf(tree, specifier.imported) : undefined;
        const member = specifier.type === "ImportDefaultSpecifier" ? "default" : named;
        tree.scope.declare(specifier.local.name).imported = { module: node.source.value, member };
      }
      return;
    case "TSImportEqualsDeclaration":
      if (node.moduleReference.type !== "TSExternalModuleReference") return;
      tree.scope.declare(node.id.name).imported = { module: node.moduleReference.expression.value, member: undefined };
      return;
    case "ExportNamedDeclaration":
      return node.declaration ? readStatement(tree, node.declaration) : [];
    case "ExportDefaultDeclaration":
    case "TSExportAssignment": {
      const exported = node.type === "TSExportAssignment" ? node.expression : node.declaration;
      if (/Declaration$|^TSDeclare/.test(exported.type)) return readStatement(tree, exported);
      if (exported.type === "Identifier") return [tree.name(rangeOf(exported), exported.name).name];
      tree.define(range, tree.scope.declare("default"), readExpression(tree, exported));
      return ["default"];
    }
    default:
      // What is left of statements runs nothing: `break`, a type, an interface.
      if (!/(?:Statement|Declaration|Directive|^TSDeclareFunction)$/.test(node.type)) readExpression(tree, node);
  }
}

/** `looped` is what a `for` goes through. */
function readDeclaration(tree: TreeBuilder, node: Babel.VariableDeclaration, looped?: Expression): string[] {
  const scope = node.kind === "var" ? tree.scope.outsideBlocks : tree.scope;
  const names: string[] = [];
  for (const declarator of node.declarations) {
    const value = declarator.init ? readExpression(tree, declarator.init) : looped;
    const given = value && ({ range: rangeOf(declarator), value, form: looped ? "from-part" : "whole" } as const);
    readPattern(tree, declarator.id, given, (name) => names.push(scope.declare(name).name));
  }
  return names;
}
