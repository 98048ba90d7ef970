import { printParseErrorCode, type Node, type ParseError } from "jsonc-parser";
import { jsonTreeOf } from "../text/json-tree.js";
import { Passage, type Place } from "../text/passage.js";
import type { Field, Value } from "./fields.js";

export interface JsonProblem {
  readonly cause: "comment" | "trailing-comma" | "cut-short" | "empty" | "too-deep" | "syntax";
  readonly at: Place;
  /** What the parser met or missed, such as "comma expected". */
  readonly detail: string;
}

export interface JsonReading {
  /** As much as can be made out, even where there are problems. An object is a `mapping`, as in YAML. */
  readonly value: Value | undefined;
  /** What strict JSON forbids: every comment and trailing comma, up to and including the first other fault. */
  readonly problems: readonly JsonProblem[];
}

/** Reads JSON into values that know their places. */
export function readJson(json: Passage): JsonReading {
  const errors: ParseError[] = [];
  const root = jsonTreeOf(json.text, errors);
  const whole = { at: json.slice(0, 0).at, detail: "" };
  if (json.text.trim() === "") return { value: undefined, problems: [{ ...whole, cause: "empty" }] };
  if (!root && errors.length === 0) return { value: undefined, problems: [{ ...whole, cause: "too-deep" }] };

  const problems: JsonProblem[] = [];
  for (const error of errors) {
    const problem = problemOf(json, error);
    if (problem.at.start !== problems.at(-1)?.at.start) problems.push(problem);
    if (problem.cause !== "comment" && problem.cause !== "trailing-comma") break;
  }
  return { value: root && valueOf(json, root), problems };
}

function problemOf(json: Passage, { error, offset, length }: ParseError): JsonProblem {
  const code = printParseErrorCode(error);
  const detail = code.replace(/(?<=.)[A-Z](?=[a-z])/g, " $&").toLowerCase();
  const { at, text } = json.slice(offset, offset + length);
  if (code === "InvalidCommentToken") return { cause: "comment", at, detail };
  const end = json.slice(0, offset).text.trimEnd().length;
  const last = json.slice(end - 1, end);
  if (offset >= json.text.length) return { cause: "cut-short", at: last.at, detail };
  if (last.text === "," && (text === "}" || text === "]")) return { cause: "trailing-comma", at: last.at, detail };
  return { cause: "syntax", at, detail };
}

function valueOf(json: Passage, node: Node): Value {
  const written = json.slice(node.offset, node.offset + node.length);
  const { at, text: source } = written;
  const { type, children = [] } = node;
  if (type === "array") return { at, source, type: "list", items: children.map((item) => valueOf(json, item)) };
  if (type === "object" || type === "property")
    return { at, source, type: "mapping", fields: children.flatMap((property) => fieldsOf(json, property)) };
  const data = node.value as string | number | boolean | null;
  const isQuoted = typeof data === "string";
  const passage = isQuoted ? unescaped(written, data) : data === null ? written.slice(0, 0) : written;
  return { at, source, type, data, comment: undefined, style: isQuoted ? "quoted" : "plain", passage };
}

function fieldsOf(json: Passage, { children: [key, node] = [] }: Node): Field[] {
  if (!key || !node) return [];
  const value = valueOf(json, node);
  const keyAt = json.slice(key.offset, key.offset + key.length).at;
  const passage = "passage" in value ? value.passage : undefined;
  const at = { file: keyAt.file, start: keyAt.start, end: value.at.end };
  return [{ key: String(key.value), keyAt, at, value, passage, isBroken: false }];
}

/** A string's text, in which every part knows where it is written. */
function unescaped(quoted: Passage, text: string): Passage {
  const written = quoted.slice(1, quoted.text.length - 1);
  if (written.text === text) return written;
  let starts: number[] | undefined;
  return new Passage(text, written.at, (from, to) => {
    starts ??= Array.from(written.text.matchAll(/\\u[\da-f]{4}|\\?[^]/gi), ({ index }) => index);
    return written.slice(starts[from] ?? written.text.length, starts[to]).at;
  });
}
