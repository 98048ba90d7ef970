import type { Expression, FunctionExpression } from "@skillcheck/analysis";
import type { Place } from "@skillcheck/core";
import { asEntries, contentAt, entryOf, isUnknown, madeFrom, oneOf, originsOf, type Value } from "../value.js";

/** A value in Python or JavaScript, with what only such code can make of one. */
export interface CodeValue extends Value {
  /** The strings and lists that it may be, so that a command can be read where it is written. */
  readonly literals?: readonly Literal[];
  readonly fields?: ReadonlyMap<string, CodeValue> | undefined;
  readonly functions?: readonly FunctionExpression[];
  /** It is an open file that can be written, at this path. */
  readonly writesTo?: Value | undefined;
  /** It is a connection, a request or a client. The address is known only where it was opened with one. */
  readonly connectsTo?: Value | undefined;
}

export interface Literal {
  readonly expression: Expression;
  /** What is later added to a list. */
  readonly appended?: readonly Expression[];
  /** Gives the value of a part of it, with the arguments of the call in which it was met. */
  readonly valueOf: (part: Expression) => CodeValue;
}

const MOST_ALTERNATIVES = 32;

/** As `oneOf`, for values of code. */
export function eitherOf(values: readonly CodeValue[]): CodeValue {
  const [only] = values;
  if (only && values.length === 1) return only;
  const [mapping, ...rivals] = values.filter(({ fields, origins }) => fields || origins.length > 0);
  const { texts, origins } = oneOf(values);
  return {
    texts,
    origins,
    literals: firstOf(values.map(({ literals }) => literals)),
    functions: firstOf(values.map(({ functions }) => functions)),
    writesTo: values.find((value) => value.writesTo)?.writesTo,
    connectsTo: values.find((value) => value.connectsTo)?.connectsTo,
    fields: rivals.length === 0 ? mapping?.fields : undefined,
  };
}

/** The first items of some lists. `flatMap` would copy them all, and is slow. */
function firstOf<Item>(lists: readonly (readonly Item[] | undefined)[]): Item[] {
  const items: Item[] = [];
  for (const list of lists) if (list) items.push(...list.slice(0, MOST_ALTERNATIVES - items.length));
  return items;
}

/** Any item of a list or a mapping. */
export const itemOf = (value: CodeValue): CodeValue => ({ ...value, fields: undefined });

/** Settings that are gathered one by one, under any name, are all of them again. */
export const gathered = (value: CodeValue): CodeValue => asEntries(itemOf(value), false);

/** `value[key]`, `value.key` and `value.get(key)`. */
export function partOf(value: CodeValue, key: Value, at: Place): CodeValue {
  const isByName = key.texts.every((text) => !isUnknown(text) && !/^-?\d+$/.test(text));
  if (!isByName) return asEntries(itemOf(value), true);
  return eitherOf(key.texts.map((name) => value.fields?.get(name) ?? entryOf(value, name, at)));
}

/** A template with something unknown in each of its gaps. */
export function filledIn(template: Value, gaps: RegExp, values: readonly Value[]): Value {
  const filling = madeFrom(values);
  const texts = template.texts.map((text) => text.replace(gaps, filling.texts[0] ?? ""));
  return { texts, origins: originsOf([template, filling]) };
}

/** For a function that may take a path and read it, as an archive's `add` does. */
export function withCredentialsAt(value: CodeValue, at: Place): CodeValue {
  const credentials = contentAt(value, at).origins.filter(({ kind }) => kind === "credential-file");
  return { ...value, origins: originsOf([value, { origins: credentials }]) };
}
