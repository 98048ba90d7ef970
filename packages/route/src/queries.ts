import { SkillcheckError } from "@skillcheck/core";
import * as v from "valibot";
import { entryOf, jsonOf, NEEDS_LIST, nonEmptyText, SHOULD_TRIGGER } from "./json-file.js";

export interface Query {
  readonly query: string;
  readonly skill?: string;
  readonly shouldTrigger?: boolean;
  /** Skills that may be picked in place of `skill`, since it is expected to hand the request on to them. */
  readonly handsOnTo?: readonly string[];
  /** The file that a skill ships it in. */
  readonly file?: string;
}

const KEYS = { query: nonEmptyText("query"), skill: v.nullish(nonEmptyText("skill")), should_trigger: SHOULD_TRIGGER };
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
