import { spanning, type Passage } from "../text/passage.js";
import type { Field } from "./fields.js";
import { scalarOf } from "./yaml-scalar.js";

// Most frontmatter is a few lines of `key: text`. Reading those here saves a fifth of a run of the spec pack.

const PLAIN = String.raw`(?!(?:true|false|null)$)[A-Za-z](?:[^\s:#]|:(?=\S)|(?<=\S)#| (?=\S))*`;
const QUOTED = String.raw`"[^"\\\t]*"|'[^'\t]*'`;
const LINE = new RegExp(`^(?!(?:true|false|null):)([a-z][\\w-]{0,100}): (?:(${PLAIN})|${QUOTED})$`, "i");
const MAX_LINE_LENGTH = 4096;

/**
 * Reads YAML in which every line is a key and a string that needs no unescaping. Returns undefined for any other YAML.
 */
export function readPlainFields(source: Passage): Field[] | undefined {
  const fields: Field[] = [];
  for (const line of source.lines()) {
    if (line.text === "") continue;
    const [, key, plain] = (line.text.length <= MAX_LINE_LENGTH && LINE.exec(line.text)) || [];
    if (key === undefined) return undefined;
    const [keyAt, written] = [line.slice(0, key.length).at, line.slice(key.length + 2)];
    const value = scalarOf(plain ?? written.text.slice(1, -1), written, plain === undefined ? "quoted" : "plain");
    fields.push({ key, keyAt, at: spanning(keyAt, written), value, passage: value.passage, isBroken: false });
  }
  return fields.length > 0 ? fields : undefined;
}
