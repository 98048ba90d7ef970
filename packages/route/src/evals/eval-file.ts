import { SkillcheckError } from "@skillcheck/core";
import * as v from "valibot";
import { entryOf, jsonOf, nonEmptyText, SHOULD_TRIGGER } from "../json-file.js";

/** A prompt as a skill ships it. */
export interface Case {
  readonly prompt: string;
  readonly shouldTrigger: boolean | undefined;
  /** What the author expects to happen, in words. */
  readonly expected: string;
}

/** The keys under which a file may hold its lists, and whether the key itself says that the skill should trigger. */
const LISTS = new Map([
  ["evals", undefined],
  ["cases", undefined],
  ["queries", undefined],
  ["trigger_evals", undefined],
  ["should_trigger", true],
  ["should_not_trigger", false],
]);

const CASE = v.object(
  {
    prompt: v.nullish(nonEmptyText("prompt")),
    query: v.nullish(nonEmptyText("query")),
    should_trigger: SHOULD_TRIGGER,
    expected_output: v.fallback(v.string(), ""),
  },
  'it must be an object with a "prompt" or a "query"',
);

/** Reads an `evals.json` or a trigger list. Errors call the file `label`. */
export function parseCases(content: Uint8Array, label: string): Case[] {
  const data = jsonOf(content, label);
  const lists = listsIn(data);
  if (lists.length === 0) {
    throw new SkillcheckError(`${label} must hold a list of prompts, or an object that has one in "evals".`);
  }
  return lists.flatMap(([key, entries]) =>
    entries.map((entry, index) => {
      const place = `${label}, entry ${index + 1}${key && ` of "${key}"`}`;
      const parsed = entryOf(typeof entry === "string" ? { prompt: entry } : entry, CASE, ["should_trigger"], place);
      const prompt = parsed.prompt ?? parsed.query;
      if (!prompt) throw new SkillcheckError(`${place}: it has no "prompt" or "query".`);
      return { prompt, shouldTrigger: parsed.should_trigger ?? LISTS.get(key), expected: parsed.expected_output };
    }),
  );
}

function listsIn(data: unknown): [key: string, entries: unknown[]][] {
  if (Array.isArray(data)) return [["", data]];
  return Object.entries(data ?? {}).filter(([key, value]) => LISTS.has(key) && Array.isArray(value));
}
