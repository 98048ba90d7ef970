import type { Passage } from "@skillcheck/core";
import type { TreeBuilder } from "../builder.js";
import { literalOf, type Stretch } from "../literal.js";
import { Refusal } from "../refusal.js";
import type { Expression } from "../tree.js";
import type { PythonNode } from "./parser.js";

const ESCAPES = /\\(?:[\n\\'"abfnrtv]|[0-7]{1,3}|x[\da-fA-F]{2}|u[\da-fA-F]{4}|U[\da-fA-F]{8})/g;
const BRACES = /\{\{|\}\}/g;
const ESCAPES_AND_BRACES = new RegExp(`${ESCAPES.source}|${BRACES.source}`, "g");
const OPENING = /^([a-z]*)("""|'''|"|')/i;

/** One string, or several side by side. `readField` reads what stands in an f-string's braces. */
export function readString(
  tree: TreeBuilder,
  node: PythonNode,
  readField: (field: PythonNode) => Expression,
): Expression {
  const parts: (Passage | Expression)[] = [];
  let stretches: Stretch[] = [];
  const endLiteral = (): void => {
    const literal = literalOf(tree.source, stretches);
    if (literal.text !== "") parts.push(literal);
    stretches = [];
  };
  for (const string of node.type === "ContinuedString" ? node.children : [node]) {
    const [opening = "", prefix = "", quote = ""] = OPENING.exec(tree.text(string)) ?? [];
    // The grammar lets a string end with its line.
    if (!tree.text(string).slice(opening.length).endsWith(quote))
      throw new Refusal("syntax", "Unterminated string", string.from);
    const isFormat = string.type === "FormatString";
    const escapes = /r/i.test(prefix) ? (isFormat ? BRACES : undefined) : isFormat ? ESCAPES_AND_BRACES : ESCAPES;
    let from = string.from + opening.length;
    for (const field of string.children) {
      if (field.type !== "FormatReplacement") continue;
      stretches.push({ from, to: field.from, escapes });
      endLiteral();
      parts.push(readField(field));
      from = field.to;
    }
    stretches.push({ from, to: string.to - quote.length, escapes });
  }
  endLiteral();
  return tree.add(node, { kind: "string", parts });
}
