import { stringify } from "yaml";
import { dataOfFields, type Field, type Json, type MappingValue } from "../model/fields.js";
import { readFrontmatter, type Frontmatter } from "../model/frontmatter.js";
import type { Skill } from "../model/skill.js";
import type { Edit } from "../text/edit.js";
import { contains, Passage } from "../text/passage.js";

/**
 * No block scalars: a comment after the old value would become part of the new one. Words such as `yes` are quoted,
 * since a YAML 1.1 parser would not read them as strings.
 */
const YAML_STYLE = { lineWidth: 0, blockQuote: false, aliasDuplicateObjects: false, compat: "yaml-1.1" } as const;

/** A comment on a key's line, where the value is a block that starts on the next. */
const COMMENT_AFTER_KEY = /^[ \t]*:(?:[ \t]+[&!|>]\S*)*([ \t]+#.*)\n/;

interface Splice {
  readonly start: number;
  readonly end: number;
  readonly text: string;
}

type Mapping = Pick<MappingValue, "at" | "source" | "fields">;

/**
 * The edits that set the field at `keys`, or remove it where `value` is undefined. The edited frontmatter is read again,
 * and there are no edits unless that one field changed and nothing else.
 */
export function fieldEdits({ main, frontmatter }: Skill, keys: readonly string[], value: Json | undefined): Edit[] {
  if (!isSound(frontmatter)) return [];
  const { yaml, fields } = frontmatter;
  const braces = yaml.find(/^(?:\s|#.*\n)*(?<mapping>\{[^]*\})/)?.group("mapping");
  const top = { at: (braces ?? yaml).at, source: braces?.text ?? "", fields };
  const splice = spliceIn(main.text, top, keys, value, true);
  if (!splice) return [];

  const { start, end, text } = splice;
  const edited = main.text.slice(0, start) + text + main.text.slice(end);
  const reread = readFrontmatter(new Passage(edited, { file: main.path, start: 0, end: edited.length }));
  const wanted = withValue(dataOfFields(fields), keys, value);
  const isExact = isSound(reread) && JSON.stringify(dataOfFields(reread.fields)) === JSON.stringify(wanted);
  return isExact ? [{ at: { file: main.path, start, end }, text }] : [];
}

function isSound({ status, problems }: Frontmatter): boolean {
  return status === "read" && problems.length === 0;
}

/** `data` with the value at `keys` replaced. `JSON.stringify` leaves out one that is undefined. */
function withValue(data: unknown, [key, ...rest]: readonly string[], value: Json | undefined): unknown {
  if (key === undefined) return value;
  const entries = (data ?? {}) as Readonly<Record<string, unknown>>;
  return { ...entries, [key]: withValue(Object.hasOwn(entries, key) ? entries[key] : undefined, rest, value) };
}

const hasBraces = ({ source }: Mapping): boolean => source.startsWith("{");

function spliceIn(
  file: string,
  mapping: Mapping,
  [key, ...rest]: readonly string[],
  value: Json | undefined,
  isTop = false,
): Splice | undefined {
  if (key === undefined) return undefined;
  const field = mapping.fields.find((each) => each.key === key);
  const nested = withValue(undefined, rest, value);
  if (!field) return value === undefined ? undefined : adding(file, mapping, key, nested, isTop);
  if (rest.length === 0)
    return value === undefined ? removing(file, mapping, field) : replacing(file, mapping, field, value);

  const inner = field.value;
  if (inner.type === "null" && value !== undefined) return replacing(file, mapping, field, nested);
  // The value of an alias stands in another field.
  if (inner.type !== "mapping" || !contains(field, inner)) return undefined;
  // A block mapping without its only field would read as null.
  const removesOnlyField =
    value === undefined && rest.length === 1 && inner.fields.every((each) => each.key === rest[0]);
  if (removesOnlyField && !hasBraces(inner)) return replacing(file, mapping, field, {});
  return spliceIn(file, inner, rest, value);
}

const startOfLine = (file: string, offset: number): number => file.lastIndexOf("\n", offset - 1) + 1;
const startOfNextLine = (file: string, offset: number): number => file.indexOf("\n", offset) + 1;

function indentOf(file: string, { fields: [first] }: Mapping): string {
  return first ? " ".repeat(first.keyAt.start - startOfLine(file, first.keyAt.start)) : "";
}

/** `key: value` for a mapping, with the lines after the first indented to fit it. */
function entryText(file: string, mapping: Mapping, key: string, value: unknown): string {
  const entry = { [key]: value };
  if (!hasBraces(mapping)) {
    return stringify(entry, YAML_STYLE)
      .trimEnd()
      .replace(/\n(?!\n)/g, `\n${indentOf(file, mapping)}`);
  }
  const inline = stringify(entry, { ...YAML_STYLE, collectionStyle: "flow" }).trimEnd();
  return inline.includes("\n") ? `${JSON.stringify(key)}: ${JSON.stringify(value)}` : inline.slice(1, -1).trim();
}

function adding(file: string, mapping: Mapping, key: string, value: unknown, isTop: boolean): Splice {
  const inserted = (offset: number, text: string): Splice => ({ start: offset, end: offset, text });
  const entry = entryText(file, mapping, key, value);
  const last = mapping.fields.at(-1);
  if (hasBraces(mapping)) return last ? inserted(last.at.end, `, ${entry}`) : inserted(mapping.at.start + 1, entry);
  const offset = isTop || !last ? mapping.at.end : startOfNextLine(file, last.at.end);
  return inserted(offset, `${indentOf(file, mapping)}${entry}\n`);
}

function replacing(file: string, mapping: Mapping, { keyAt, at }: Field, value: unknown): Splice {
  // The key stays as it was typed, so the entry is written for a stand-in that is then cut off.
  const text = entryText(file, mapping, "key", value).replace(/^"?key"?/, "");
  const [, comment = ""] = (!hasBraces(mapping) && COMMENT_AFTER_KEY.exec(file.slice(keyAt.end, at.end))) || [];
  // On the first line of a string that has several, the comment would end the string.
  const commented = text.startsWith(":\n") ? `:${comment}${text.slice(1)}` : text + comment;
  return { start: keyAt.end, end: at.end, text: commented };
}

function removing(file: string, mapping: Mapping, field: Field): Splice {
  const { start, end } = field.at;
  if (!hasBraces(mapping)) return { start: startOfLine(file, start), end: startOfNextLine(file, end), text: "" };
  const commaAfter = /^\s*,[ \t]*/.exec(file.slice(end, mapping.at.end))?.[0] ?? "";
  const commaBefore = commaAfter ? "" : (/,[ \t]*$/.exec(file.slice(mapping.at.start, start))?.[0] ?? "");
  return { start: start - commaBefore.length, end: end + commaAfter.length, text: "" };
}
