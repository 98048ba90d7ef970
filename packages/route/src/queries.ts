import { messageOf, nearMiss, quote, SkillcheckError } from "@skillcheck/core";
import * as v from "valibot";

export interface Query {
  readonly query: string;
  readonly skill?: string;
  readonly shouldTrigger?: boolean;
}

const text = (key: string): v.GenericSchema<string> =>
  v.pipe(v.string(`"${key}" must be text`), v.regex(/\S/, `"${key}" is empty`));

const KEYS = {
  query: text("query"),
  skill: v.nullish(text("skill")),
  should_trigger: v.nullish(v.boolean('"should_trigger" must be true or false, without quotes')),
};
const ENTRY = v.object(KEYS, 'it must be an object with a "query"');
const EXAMPLE = '[{"query": "When is high tide?", "skill": "tides"}]';

/** Reads a JSON list of `{"query", "skill"?, "should_trigger"?}`. Errors call the file `label`. */
export function parseQueries(content: string | Uint8Array, label = "The queries file"): Query[] {
  const data = jsonOf(typeof content === "string" ? content : decode(content, label), label);
  if (!Array.isArray(data)) throw new SkillcheckError(`${label} must hold a list, such as ${EXAMPLE}.`);
  if (data.length === 0) throw new SkillcheckError(`${label} holds no queries.`);
  return data.map((entry: unknown, index) => queryOf(entry, `${label}, query ${index + 1}`));
}

function decode(bytes: Uint8Array, label: string): string {
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    throw new SkillcheckError(`${label} is not UTF-8. Save it as UTF-8.`);
  }
}

function jsonOf(source: string, label: string): unknown {
  if (source.trim() === "") throw new SkillcheckError(`${label} is empty. It needs a list, such as ${EXAMPLE}.`);
  if (source.includes("\0")) throw new SkillcheckError(`${label} holds NUL bytes, as UTF-16 does. Save it as UTF-8.`);
  try {
    return JSON.parse(source.trimEnd().replace(/^\uFEFF/, ""));
  } catch (error) {
    throw new SkillcheckError(`${label} is not valid JSON: ${messageOf(error).replace(/\s+/g, " ")}.`);
  }
}

function queryOf(entry: unknown, place: string): Query {
  // Unknown keys are allowed, but a misspelt known key would silently disable a test.
  for (const key of typeof entry === "object" ? Object.keys(entry ?? {}) : []) {
    const meant = Object.hasOwn(KEYS, key) ? undefined : nearMiss(key, Object.keys(KEYS));
    if (meant) throw new SkillcheckError(`${place}: unknown key ${quote(key)}. Did you mean "${meant}"?`);
  }
  const parsed = v.safeParse(ENTRY, entry);
  if (!parsed.success) throw new SkillcheckError(`${place}: ${parsed.issues[0].message}.`);
  const { query, skill, should_trigger: shouldTrigger } = parsed.output;
  return { query, skill: skill?.trim(), shouldTrigger: shouldTrigger ?? undefined };
}
