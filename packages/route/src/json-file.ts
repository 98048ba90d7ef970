import { messageOf, nearMiss, quote, SkillcheckError } from "@skillcheck/core";
import * as v from "valibot";

const EXAMPLE = '[{"query": "When is high tide?", "skill": "tides"}]';
export const NEEDS_LIST = `a list, such as ${EXAMPLE}`;

/** The data in a file of prompts. Errors call the file `label`. */
export function jsonOf(content: string | Uint8Array, label: string): unknown {
  const source = typeof content === "string" ? content : decode(content, label);
  if (source.trim() === "") throw new SkillcheckError(`${label} is empty. It needs ${NEEDS_LIST}.`);
  if (source.includes("\0")) throw new SkillcheckError(`${label} holds NUL bytes, as UTF-16 does. Save it as UTF-8.`);
  try {
    return JSON.parse(source.trimEnd().replace(/^\uFEFF/, ""));
  } catch (error) {
    throw new SkillcheckError(`${label} is not valid JSON: ${messageOf(error).replace(/\s+/g, " ")}.`);
  }
}

function decode(bytes: Uint8Array, label: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new SkillcheckError(`${label} is not UTF-8. Save it as UTF-8.`);
  }
}

export const nonEmptyText = (key: string): v.GenericSchema<string> =>
  v.pipe(v.string(`"${key}" must be text`), v.regex(/\S/, `"${key}" is empty`));

export const SHOULD_TRIGGER = v.nullish(v.boolean('"should_trigger" must be true or false, without quotes'));

/**
 * Parses one entry. Unknown keys are allowed, but a typo of one of the `guarded` keys is an error, since it would
 * silently change a test.
 */
export function entryOf<Entry>(
  entry: unknown,
  schema: v.GenericSchema<unknown, Entry>,
  guarded: readonly string[],
  place: string,
): Entry {
  for (const key of typeof entry === "object" ? Object.keys(entry ?? {}) : []) {
    const meant = guarded.includes(key) ? undefined : nearMiss(key, guarded);
    if (meant) throw new SkillcheckError(`${place}: unknown key ${quote(key)}. Did you mean "${meant}"?`);
  }
  const parsed = v.safeParse(schema, entry);
  if (!parsed.success) throw new SkillcheckError(`${place}: ${parsed.issues[0].message}.`);
  return parsed.output;
}
