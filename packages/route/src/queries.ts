import { nearMiss, quote, SkillcheckError } from "@skillcheck/core";
import * as v from "valibot";
import { jsonOf, NEEDS_LIST } from "./json-file.js";

export interface Query {
  readonly query: string;
  readonly skill?: string;
  readonly shouldTrigger?: boolean;
  /** Skills that may be picked in place of `skill`, since it is expected to hand the request on to them. */
  readonly handsOnTo?: readonly string[];
  /** The file that a skill ships it in. */
  readonly file?: string;
}

export const text = (key: string): v.GenericSchema<string> =>
  v.pipe(v.string(`"${key}" must be text`), v.regex(/\S/, `"${key}" is empty`));

export const SHOULD_TRIGGER = v.nullish(v.boolean('"should_trigger" must be true or false, without quotes'));
const KEYS = { query: text("query"), skill: v.nullish(text("skill")), should_trigger: SHOULD_TRIGGER };
const ENTRY = v.object(KEYS, 'it must be an object with a "query"');

/** Reads a JSON list of `{"query", "skill"?, "should_trigger"?}`. Errors call the file `label`. */
export function parseQueries(content: string | Uint8Array, label = "The queries file"): Query[] {
  const data = jsonOf(content, label);
  if (!Array.isArray(data)) throw new SkillcheckError(`${label} must hold ${NEEDS_LIST}.`);
  if (data.length === 0) throw new SkillcheckError(`${label} holds no queries.`);
  return data.map((entry: unknown, index) => {
    const parsed = entryOf(entry, ENTRY, Object.keys(KEYS), `${label}, query ${index + 1}`);
    return { query: parsed.query, skill: parsed.skill?.trim(), shouldTrigger: parsed.should_trigger ?? undefined };
  });
}

/** Unknown keys are allowed, but not a slip for one of the `guarded` keys, which would silently change a test. */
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
