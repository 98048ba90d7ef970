import * as v from "valibot";
import { messageOf, SkillcheckError } from "../errors.js";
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
  const refusal = (cause: string): SkillcheckError =>
    new SkillcheckError(`Cannot read the baseline ${name}: ${cause}.`);
  if (text.includes("\0")) throw refusal("it is not UTF-8");
  if (/^<{7} /m.test(text)) throw refusal("it holds a merge conflict");
  let data: unknown;
  try {
    data = JSON.parse(text);
  } catch (error) {
    throw refusal(`it is not valid JSON (${messageOf(error)})`);
  }
  const parsed = v.safeParse(schema, data, { abortEarly: true });
  if (parsed.success) return parsed.output;
  const [issue] = parsed.issues;
  const path = v.getDotPath(issue);
  if (path === "version" && Number(issue.input) > BASELINE_VERSION)
    throw refusal(`its version, ${issue.received}, needs a later skillcheck`);
  throw refusal(
    `${path ?? "it"} is ${issue.input === undefined ? "missing" : `${issue.received}, where ${issue.expected} is expected`}`,
  );
}

export function keyOf({ file, rule, fingerprint }: Pick<BaselineEntry, "file" | "rule" | "fingerprint">): string {
  return `${file}\0${rule}\0${fingerprint}`;
}

/** Sorted, so that the same findings always give the same file. */
export function formatBaseline({ version, entries }: Baseline): string {
  return visibleJson({ version, entries: entries.toSorted((a, b) => (keyOf(a) < keyOf(b) ? -1 : 1)) });
}
