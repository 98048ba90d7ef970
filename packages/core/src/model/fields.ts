import type { Passage, Place } from "../text/passage.js";

export type Json = string | number | boolean | null | readonly Json[] | { readonly [key: string]: Json };

interface Written {
  readonly at: Place;
  /** As typed, with any quotes. */
  readonly source: string;
}

export interface ScalarValue extends Written {
  readonly type: "string" | "number" | "boolean" | "null";
  readonly data: string | number | boolean | null;
  readonly style: "plain" | "quoted" | "block";
  /** A string folded and trimmed; any other scalar as typed, so that `1.10` stays "1.10". Empty for null. */
  readonly passage: Passage;
  /** The comment that follows on the value's last line, from its `#`. */
  readonly comment: Passage | undefined;
}

export interface ListValue extends Written {
  readonly type: "list";
  readonly items: readonly Value[];
}

export interface MappingValue extends Written {
  readonly type: "mapping";
  readonly fields: readonly Field[];
}

export type Value = ScalarValue | ListValue | MappingValue;

/** A key and its value, at the top of the frontmatter or deeper. */
export interface Field {
  readonly key: string;
  readonly keyAt: Place;
  /** The key as YAML reads it, where that is no string, as in `1: one`. */
  readonly nonStringKey?: Value;
  /** From the key to the end of the value. */
  readonly at: Place;
  readonly value: Value;
  /** Shorthand for `value.passage`. Undefined for a list or a mapping. */
  readonly passage: Passage | undefined;
  /** Its YAML is invalid, and the value is a string of what the author typed. Do not report its type as well. */
  readonly isBroken: boolean;
}

/** How a message names each type. */
export const TYPE_NAMES: Readonly<Record<Value["type"], string>> = {
  string: "a string",
  number: "a number",
  boolean: "a boolean",
  null: "empty",
  list: "a list",
  mapping: "a mapping",
};

export function isScalar(value: Value): value is ScalarValue {
  return value.type !== "list" && value.type !== "mapping";
}

/** Looks up a field of a mapping. If the key is repeated, the last one wins. */
export function fieldOf(value: Value | undefined, key: string): Field | undefined {
  return value?.type === "mapping" ? value.fields.findLast((field) => field.key === key) : undefined;
}

export function dataOf(value: Value): Json {
  if (value.type === "list") return value.items.map(dataOf);
  return value.type === "mapping" ? dataOfFields(value.fields) : value.data;
}

export function dataOfFields(fields: readonly Field[]): Record<string, Json> {
  return Object.fromEntries(fields.map(({ key, value }) => [key, dataOf(value)]));
}
