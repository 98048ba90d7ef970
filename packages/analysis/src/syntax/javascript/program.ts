import type * as Babel from "@babel/types";
import type { Passage } from "@skillcheck/core";
import { TreeBuilder } from "../builder.js";
import { Scope } from "../scope.js";
import type { SyntaxTree, Variable } from "../tree.js";
import { commonJsExports } from "./exports.js";
import { keyOf } from "./expressions.js";
import { parseJavaScript, rangeOf } from "./parser.js";
import { readStatement } from "./statements.js";

export function readJavaScript(source: Passage): SyntaxTree {
  const { program, comments } = parseJavaScript(source);
  const tree = new TreeBuilder(source);
  const declared = program.body.map((statement) => readStatement(tree, statement));
  const read = tree.finish("javascript");
  const notes = [...(program.interpreter ? [program.interpreter] : []), ...(comments ?? [])].map(rangeOf);
  const exported = program.body.flatMap((statement, index) => exportsOf(tree, statement, declared[index] ?? []));
  return {
    ...read,
    comments: notes.map(({ from, to }) => source.slice(from, to)),
    exports: new Map([...commonJsExports(read.assignments), ...exported]),
  };
}

function exportsOf(tree: TreeBuilder, node: Babel.Statement, declared: readonly string[]): [string, Variable][] {
  const local = (name: string, as: string): [string, Variable][] => {
    const variable = tree.module.find(name);
    return variable ? [[as, variable]] : [];
  };
  if (node.type === "ExportDefaultDeclaration" || node.type === "TSExportAssignment") {
    return declared.flatMap((name) => local(name, "default"));
  }
  if (node.type !== "ExportNamedDeclaration") return [];
  const listed = node.specifiers.flatMap((specifier): [string, Variable][] => {
    const name = keyOf(tree, specifier.exported);
    const member = specifier.type === "ExportSpecifier" ? keyOf(tree, specifier.local) : undefined;
    if (!node.source) return local(member ?? name, name);
    const imported = { module: node.source.value, member };
    return [[name, { ...new Scope("module").declare(name), imported }]];
  });
  return [...declared.flatMap((name) => local(name, name)), ...listed];
}
