import type { Passage, Place } from "../text/passage.js";
import type { Field, Value } from "./fields.js";
import { LIMITS } from "../limits.js";
import { recoverFields, type YamlProblem } from "./yaml-recovery.js";
import { readYaml } from "./yaml-values.js";

export interface Frontmatter {
  /** `read` can come with `problems`. The fields that the problems do not affect are still read. */
  readonly status: "read" | "missing" | "not-first" | "unclosed" | "too-large" | "too-many-aliases" | "no-mapping";
  /** The opening `---`, or what stands in its place. */
  readonly at: Place;
  /** The text between the two `---` lines. */
  readonly yaml: Passage;
  readonly fields: readonly Field[];
  readonly problems: readonly YamlProblem[];
  /** All that follows the closing `---`, or the whole file where there is none. */
  readonly body: Passage;
}

const FENCE = /^---[ \t]*$/m;
const FENCE_THEN_FIELDS =
  /^[ \t\uFEFF\u200B]*---[ \t]*\n(?=(?:[\w-]+:.*\n|[ \t#].*\n|\n){0,20}?[ \t]*(?:name|description):)/m;
/**
 * How much text, apart from a leading comment, may precede misplaced frontmatter. Further down, a `---` followed by
 * fields is taken to be an example.
 */
const BANNER_LENGTH = 1000;

export function readFrontmatter(file: Passage): Frontmatter {
  const unread = { yaml: file.slice(0, 0), fields: [], problems: [], body: file };
  const first = file.find(/^---[ \t]*(?:\n|$)/);
  const commentLength = file.text.startsWith("<!--") ? Math.max(0, file.text.indexOf("-->")) : 0;
  const late = first ? undefined : file.slice(0, commentLength + BANNER_LENGTH).find(FENCE_THEN_FIELDS);
  const opening = first ?? (late && !/^(?:```|~~~)/m.test(file.text.slice(0, late.at.start)) ? late : undefined);
  if (!opening) return { ...unread, status: "missing", at: file.slice(0, 0).at };

  const { at } = opening.trim();
  const rest = file.slice(opening.at.end);
  const closing = rest.find(FENCE);
  const yaml = rest.within({ ...rest.at, end: closing?.at.start ?? rest.at.end });
  if (!closing) return { ...unread, status: first ? "unclosed" : "not-first", at };
  const block = { ...unread, at, yaml, body: file.slice(closing.at.end + 1) };
  if (!first) return { ...block, status: "not-first" };

  const reading = isTooLarge(yaml.text) ? undefined : readYaml(yaml);
  if (reading?.status !== "read" && runsIntoBody(yaml)) return { ...unread, status: "unclosed", at };
  if (!reading) return { ...block, status: "too-large" };
  if (reading.status === "too-many-aliases") return { ...block, status: reading.status, at: reading.at };
  if (reading.status === "read" && reading.value.type === "null") return { ...block, status: "read" };
  if (reading.status === "read" && reading.value.type === "mapping") {
    return { ...block, status: "read", fields: reading.value.fields, problems: repeatedKeys(reading.value) };
  }

  const whole = reading.status === "invalid" ? reading : { status: "invalid" as const, at, code: "", message: "" };
  const { fields, problems } = recoverFields(yaml, whole);
  if (fields.length > 0) {
    const repeats = repeatedKeys({ type: "mapping", at, source: yaml.text, fields });
    return { ...block, status: "read", fields, problems: [...problems, ...repeats] };
  }
  const noMapping = { cause: "no-mapping", at: yaml.trim().at, key: "", detail: whole.message } as const;
  return { ...block, status: "no-mapping", problems: [noMapping] };
}

function isTooLarge(yaml: string): boolean {
  return yaml.length * 3 > LIMITS.frontmatterBytes && new TextEncoder().encode(yaml).length > LIMITS.frontmatterBytes;
}

/**
 * Whether the closing `---` is really a horizontal rule in the body. It is if a mistyped closing line, or a heading and
 * prose, come before it.
 */
function runsIntoBody(yaml: Passage): boolean {
  return /^[-–—]{2,}$/m.test(yaml.text) || /\n\n#{1,6} .+\n+(?![\w-]+:|[\s#])./.test(yaml.text);
}

function repeatedKeys(value: Value): YamlProblem[] {
  if (value.type === "list") return value.items.flatMap(repeatedKeys);
  if (value.type !== "mapping") return [];
  const seen = new Set<string>();
  return value.fields.flatMap(({ key, keyAt, value: inner }) => {
    const own: YamlProblem[] = seen.has(key) ? [{ cause: "repeated-key", at: keyAt, key, detail: "" }] : [];
    seen.add(key);
    return [...own, ...repeatedKeys(inner)];
  });
}
