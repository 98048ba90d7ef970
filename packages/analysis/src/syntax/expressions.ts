import { contains, type Placed } from "@skillcheck/core";
import type { Block, CallExpression, Expression, SyntaxTree } from "./tree.js";

/** An expression's direct parts. A function has none: its body is found through `within`. */
export function partsOf(expression: Expression): readonly Expression[] {
  switch (expression.kind) {
    case "string":
      return expression.parts.filter((part) => "kind" in part);
    case "member":
      return expression.index ? [expression.object, expression.index] : [expression.object];
    case "call":
      return [expression.callee, ...expression.args.map(({ value }) => value)];
    case "list":
      return expression.items;
    case "mapping":
      return expression.entries.flatMap(({ index, value }) => (index ? [index, value] : [value]));
    case "operation":
      return expression.operands;
    default:
      return [];
  }
}

/** The value of a string that has nothing put in. */
export function textOf(expression: Expression | undefined): string | undefined {
  if (expression?.kind !== "string") return undefined;
  let text = "";
  for (const part of expression.parts) {
    if ("kind" in part) return undefined;
    text += part.text;
  }
  return text;
}

/** The argument at a position, counted from 0, or the one with Python's keyword. */
export function argumentOf(call: CallExpression, position: number, keyword?: string): Expression | undefined {
  const named = keyword === undefined ? undefined : call.args.find(({ name }) => name === keyword);
  const placed = call.args[position];
  return (named ?? (placed?.name === undefined ? placed : undefined))?.value;
}

/** The blocks that a place stands in, innermost first. */
export function blocksAround({ blocks }: SyntaxTree, placed: Placed): Block[] {
  return blocks.filter((block) => contains(block, placed)).reverse();
}
