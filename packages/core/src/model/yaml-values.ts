import {
  isAlias,
  isMap,
  isScalar as isYamlScalar,
  isSeq,
  parseDocument,
  type Document,
  type Node,
  type Pair,
} from "yaml";
import { spanning, type Passage, type Place } from "../text/passage.js";
import { isScalar, type Field, type Value } from "./fields.js";
import { LIMITS } from "../limits.js";
import { readPlainFields } from "./plain-yaml.js";
import { isNestedTooDeeply } from "./yaml-nesting.js";
import { scalarOf } from "./yaml-scalar.js";

export type YamlReading =
  | { readonly status: "read"; readonly value: Value }
  | { readonly status: "invalid"; readonly at: Place; readonly code: string; readonly message: string }
  | { readonly status: "too-many-aliases"; readonly at: Place };

class Refusal extends Error {
  readonly reading: YamlReading;

  constructor(reading: YamlReading) {
    super(reading.status);
    this.reading = reading;
  }
}

/** Reads YAML into values that know their places. A repeated key is kept, twice. */
export function readYaml(source: Passage): YamlReading {
  const fields = readPlainFields(source);
  if (!fields) return readAnyYaml(source);
  const { at, text } = source.within({ ...source.at, end: fields.at(-1)?.at.end ?? 0 }).trim();
  return { status: "read", value: { type: "mapping", at, source: text, fields } };
}

export function readAnyYaml(source: Passage): YamlReading {
  const tooDeep = { status: "invalid", at: source.at, code: "TOO_DEEP", message: "It is nested too deeply" } as const;
  if (isNestedTooDeeply(source.text)) return tooDeep;
  try {
    // The library's own search for repeated keys takes quadratic time.
    const document = parseDocument(source.text, { uniqueKeys: false, prettyErrors: false, logLevel: "error" });
    const [error] = document.errors;
    if (error)
      return { status: "invalid", at: source.slice(...error.pos).at, code: error.code, message: error.message };
    return { status: "read", value: valueReader(document, source)(document.contents, source.slice(0, 0)) };
  } catch (error) {
    if (error instanceof Refusal) return error.reading;
    // Aliases can nest values more deeply than the text shows, and so overflow the stack.
    if (error instanceof RangeError) return tooDeep;
    throw error;
  }
}

/** Walks the nodes, since `toJS()` throws on a stray alias, and loses both places and source text. */
function valueReader(document: Document, source: Passage): (node: unknown, emptyAt: Passage) => Value {
  let expansions = 0;

  function writtenOf(node: Node): Passage {
    const [start, end] = node.range ?? [0, 0];
    return source.slice(start, start + source.text.slice(start, end).trimEnd().length);
  }

  function readField({ key, value }: Pair): Field {
    const name = read(key, source.slice(0, 0));
    const keyAt = name.at;
    const content = read(value, source.within(keyAt).slice(name.source.length));
    const passage = isScalar(content) ? content.passage : undefined;
    const colon = content.source === "" ? source.slice(keyAt.end - source.at.start).find(/^[ \t]*:/) : undefined;
    // An alias resolves to a node earlier in the text, so the alias's own position is used.
    const at = spanning(keyAt, colon ?? (isAlias(value) ? writtenOf(value) : content));
    const keyText = isScalar(name) && name.type !== "null" ? name.passage.text : name.source;
    const field = { key: keyText, keyAt, at, value: content, passage, isBroken: false };
    return name.type === "string" ? field : { ...field, nonStringKey: name };
  }

  function read(node: unknown, emptyAt: Passage): Value {
    if (isAlias(node)) {
      const { at, text } = writtenOf(node);
      if (++expansions > LIMITS.aliasExpansions) throw new Refusal({ status: "too-many-aliases", at });
      const target = node.resolve(document);
      if (!target) throw new Refusal({ status: "invalid", at, code: "BAD_ALIAS", message: `${text} names no anchor` });
      return read(target, emptyAt);
    }
    if (!isMap(node) && !isSeq(node) && !isYamlScalar(node)) return scalarOf(null, emptyAt, "plain");
    const written = writtenOf(node);
    const { at, text } = written;
    if (isMap(node)) return { type: "mapping", at, source: text, fields: node.items.map(readField) };
    if (isSeq(node)) return { type: "list", at, source: text, items: node.items.map((item) => read(item, written)) };
    const style = node.type === "PLAIN" ? "plain" : node.type?.startsWith("QUOTE") ? "quoted" : "block";
    const comment = node.comment === undefined ? undefined : commentAfter(source.slice(node.range?.[1] ?? 0));
    return { ...scalarOf(node.value, written, style), comment };
  }

  return read;
}

function commentAfter(rest: Passage): Passage | undefined {
  return rest.find(/^[ \t]*#.*/)?.trim();
}
