import * as v from "valibot";
import { compareText } from "../lists.js";
import { parseStored } from "../text/stored-json.js";
import { visibleJson } from "../text/visible.js";

export const BASELINE_VERSION = 1;

/** Known findings that no longer fail a run. An entry holds none of a skill's text. */
export interface BaselineEntry {
  /** Relative to the baseline's folder. */
  readonly file: string;
  readonly rule: string;
  readonly fingerprint: string;
  /** How many findings of the file have this fingerprint. */
  readonly count: number;
  /** For a size limit, the largest value that is accepted. */
  readonly figure?: number | undefined;
}

export interface Baseline {
  readonly version: typeof BASELINE_VERSION;
  readonly entries: readonly BaselineEntry[];
}

const schema = v.object({
  version: v.literal(BASELINE_VERSION),
  entries: v.array(
    v.object({
      file: v.string(),
      rule: v.string(),
      fingerprint: v.string(),
      count: v.pipe(v.number(), v.integer(), v.minValue(1)),
      figure: v.optional(v.number()),
    }),
  ),
});

/** `name` is what errors call the file. */
export function parseBaseline(text: string, name: string): Baseline {
  return parseStored(text, { version: BASELINE_VERSION, schema }, `the baseline ${name}`);
}

export function keyOf({ file, rule, fingerprint }: Pick<BaselineEntry, "file" | "rule" | "fingerprint">): string {
  return `${file}\0${rule}\0${fingerprint}`;
}

/** Sorted, so that the same findings always give the same file. */
export function formatBaseline({ version, entries }: Baseline): string {
  return visibleJson({ version, entries: entries.toSorted((a, b) => compareText(keyOf(a), keyOf(b))) });
}
