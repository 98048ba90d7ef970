import type { StandardSchemaV1 } from "@standard-schema/spec";
import * as v from "valibot";
import { listed } from "../text/phrasing.js";
import { asValibot } from "./standard-schema.js";

/** Something that a user can set, with its default and its documentation. */
export interface Option<T = unknown> {
  readonly schema: v.GenericSchema<unknown, T>;
  readonly default: T;
  /** What it takes, in words: "a whole number". */
  readonly takes: string;
  readonly description: string;
}

export type Options = Readonly<Record<string, Option>>;
export type OptionValues<Declared extends Options> = { readonly [Key in keyof Declared]: Declared[Key]["default"] };

function custom<T>(schema: StandardSchemaV1<unknown, T>, takes: string, fallback: T, description: string): Option<T> {
  return { schema: asValibot(schema), default: fallback, takes, description };
}

/** Declares a rule's option or a pack's setting: `option.count(500, "The most lines that a body may have.")`. */
export const option = {
  boolean: (fallback: boolean, description: string): Option<boolean> =>
    custom(v.boolean(), "true or false", fallback, description),
  count: (fallback: number, description: string): Option<number> =>
    custom(v.pipe(v.number(), v.integer(), v.minValue(0)), "a whole number", fallback, description),
  share: (fallback: number, description: string): Option<number> =>
    custom(v.pipe(v.number(), v.minValue(0), v.maxValue(1)), "a number from 0 to 1", fallback, description),
  string: (fallback: string, description: string): Option<string> =>
    custom(v.string(), "a string", fallback, description),
  strings: (fallback: readonly string[], description: string): Option<readonly string[]> =>
    custom<readonly string[]>(v.array(v.string()), "a list of strings", fallback, description),
  oneOf: <const T extends string>(choices: readonly T[], fallback: NoInfer<T>, description: string): Option<T> =>
    custom<T>(
      v.picklist(choices),
      listed(
        choices.map((choice) => `"${choice}"`),
        "or",
      ),
      fallback,
      description,
    ),
  /** Any other shape, as a synchronous Standard Schema, such as one of zod, valibot or ArkType. */
  custom,
};

/** A key at the top of the config that belongs to a pack, and that all of its rules can read. */
export interface Setting<T = unknown> extends Option<T> {
  readonly key: string;
}

export function defineSetting<T>(key: string, declared: Option<T>): Setting<T> {
  return { ...declared, key };
}
