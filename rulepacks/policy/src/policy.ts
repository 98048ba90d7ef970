import { defineSetting, option } from "@skillcheck/core";
import * as v from "valibot";

/** An organisation's rules, as data. A rule is silent until its key is set. */
export interface Policy {
  /** The keys that `metadata` must hold. */
  readonly requiredMetadata?: readonly string[] | undefined;
  /** The licences that a skill may have. */
  readonly licenses?: readonly string[] | undefined;
  /** What `allowed-tools` may pre-approve, and what it may not. */
  readonly tools?:
    | { readonly allow?: readonly string[] | undefined; readonly deny?: readonly string[] | undefined }
    | undefined;
  /** The hosts that a skill may name. `*` stands for any text. */
  readonly networkHosts?: readonly string[] | undefined;
  readonly bannedPhrases?: readonly (string | RegExp)[] | undefined;
  /** A regular expression that every name must match. */
  readonly namePattern?: string | RegExp | undefined;
}

declare module "@skillcheck/core" {
  interface ConfigSettings {
    readonly policy: Policy;
  }
}

function compiles(source: string): boolean {
  try {
    return new RegExp(source) instanceof RegExp;
  } catch {
    return false;
  }
}

const text = v.pipe(
  v.string(),
  v.check((given) => given.trim() !== ""),
);
const texts = v.optional(v.array(text));
const schema = v.strictObject({
  requiredMetadata: texts,
  licenses: texts,
  tools: v.optional(v.strictObject({ allow: texts, deny: texts })),
  networkHosts: texts,
  bannedPhrases: v.optional(v.array(v.union([text, v.instance(RegExp)]))),
  namePattern: v.optional(v.union([v.pipe(v.string(), v.check(compiles)), v.instance(RegExp)])),
});

export const policySetting = defineSetting(
  "policy",
  option.custom<Policy>(
    schema,
    "lists of strings, and a valid regular expression for namePattern",
    {},
    "Your organisation's rules.",
  ),
);

export const SOURCE = "The policy in your config";
