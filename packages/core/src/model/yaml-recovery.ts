import type { Passage, Place } from "../text/passage.js";
import type { Field } from "./fields.js";
import { scalarOf } from "./yaml-scalar.js";
import { readYaml, type YamlReading } from "./yaml-values.js";

export interface YamlProblem {
  readonly cause:
    | "colon-in-value"
    | "comment-in-value"
    | "misaligned"
    | "special-start"
    | "stray-quote"
    | "unclosed-quote"
    | "bad-escape"
    | "tab"
    | "unindented"
    | "no-blank-after-colon"
    | "ended-early"
    | "repeated-key"
    | "no-mapping"
    | "too-deep"
    | "other";
  readonly at: Place;
  /** The key that it concerns, if any. */
  readonly key: string;
  /** What the YAML parser said. */
  readonly detail: string;
  /** The value that double quotes would mend. */
  readonly unquoted?: Passage;
}

type Invalid = Extract<YamlReading, { status: "invalid" }>;

const KEY_LINE = /^(?<key>[\p{L}\p{N}_][\p{L}\p{N}_.-]*|"[^"\n]*"|'[^'\n]*')[ \t]*:(?!\/\/)/gmu;
const ANY_KEY_ON_LINE = /^[ \t]*(?:- +)?(?<key>[\w.-]+):[ \t]+(?<value>\S.*)/;
const PROSE_KEYS = new Set(["description", "when_to_use"]);
const NOTE_TO_TOOL = /^ *(?:skillcheck|yamllint|prettier|cspell)\b/;

/** Reads invalid YAML one top-level field at a time, so that a fault in one hides nothing in the others. */
export function recoverFields(source: Passage, whole: Invalid): { fields: Field[]; problems: YamlProblem[] } {
  const fields: Field[] = [];
  const problems: YamlProblem[] = [];
  const starts = source.findAll(KEY_LINE);
  const preamble = source.within({ ...source.at, end: starts[0]?.at.start ?? source.at.end });
  const indented = readYaml(preamble);
  if (indented.status === "read" && indented.value.type === "mapping") fields.push(...indented.value.fields);

  for (const [index, start] of starts.entries()) {
    const chunk = source.within({ ...start.at, end: starts[index + 1]?.at.start ?? source.at.end }).trim();
    const reading = readYaml(chunk);
    if (reading.status === "read" && reading.value.type === "mapping") {
      fields.push(...reading.value.fields);
      continue;
    }
    const key = start.group("key") ?? start;
    const typed = chunk.slice(start.text.length).trim();
    const value = scalarOf(typed.text.replace(/\s+/g, " "), typed, "plain");
    fields.push({ key: key.text, keyAt: key.at, at: chunk.at, value, passage: value.passage, isBroken: true });
    if (reading.status === "invalid" && !isAliasToEarlierField(reading, source)) {
      problems.push(diagnose(chunk, key.text, typed, reading));
    } else if (reading.status === "read") {
      problems.push({ cause: "no-blank-after-colon", at: start.at, key: key.text, detail: whole.message });
    }
  }
  if (problems.length === 0) problems.push(diagnose(source, "", source.slice(0, 0), whole));
  return { fields, problems };
}

function isAliasToEarlierField({ code, at }: Invalid, source: Passage): boolean {
  return code === "BAD_ALIAS" && source.text.includes(`&${source.within(at).text.slice(1)}`);
}

function diagnose(chunk: Passage, key: string, typed: Passage, error: Invalid): YamlProblem {
  const common = { key, detail: error.message };
  if (error.code === "TOO_DEEP") return { ...common, cause: "too-deep", at: chunk.slice(0, key.length).at };
  const end = error.code === "MULTIPLE_DOCS" ? chunk.find(/^(?:\.\.\.|---)(?!\S)/m) : undefined;
  if (end) return { ...common, cause: "ended-early", at: end.at };
  const tab = chunk.find(/^ *\t/m);
  if (tab) return { ...common, cause: "tab", at: tab.at };
  if (error.code === "BAD_DQ_ESCAPE") return { ...common, cause: "bad-escape", at: error.at };
  const unindented = chunk.find(/(?<=\n)(?![\s#]|- ).+/);
  if (unindented) return { ...common, cause: "unindented", at: unindented.at };

  // In a field with nested fields, the fault is on one of the lines. In any other field, it is in the value.
  const holdsFields = /^[^\n]*:[ \t]*\n\s*(?:[\w.-]+:|- )/.test(chunk.text) || key === "";
  const comment = holdsFields || /^["'|>]/.test(typed.text) ? undefined : typed.find(/(?<=\s)#(?=.*\n[ \t]+[^\s#])/);
  if (comment) return { ...common, cause: "comment-in-value", at: comment.at };
  const line = chunk.lines().find(({ at }) => error.at.start <= at.end);
  const nested = holdsFields ? line?.find(ANY_KEY_ON_LINE) : undefined;
  const value = holdsFields ? nested?.group("value")?.trim() : typed;
  const fault = value && diagnoseValue(withoutComments(value, !holdsFields && PROSE_KEYS.has(key)));
  if (fault) return { ...common, key: nested?.groups["key"] ?? key, ...fault };
  if (error.code === "BAD_INDENT" && line) return { ...common, cause: "misaligned", at: line.trim().at };
  return { ...common, cause: "other", at: error.at };
}

/**
 * Removes the comments after a value that is not valid YAML. Quotes that ended at any other `#` would cut off the
 * author's words, so a `#` starts a comment only at the start of a line, as a note to a tool, or after a finished value.
 */
function withoutComments(value: Passage, isProse: boolean): Passage {
  const oneWord = /^[^\s[{]\S*/.exec(value.text)?.[0];
  const closingQuote = /^["']/.exec(value.text)?.[0];
  const isFinished = (text: string): boolean =>
    text.at(-1) === closingQuote || (!isProse && (text === oneWord || /[\]}]/.test(text.slice(-1))));
  for (const hash of value.findAll(/(?<=\s)#/)) {
    const written = value.slice(0, hash.at.start - value.at.start);
    const isComment =
      written.text.endsWith("\n") ||
      NOTE_TO_TOOL.test(hash.after) ||
      (/^\s/.test(hash.after) && isFinished(written.text.trimEnd()));
    if (isComment) return written.trim();
  }
  return value;
}

function diagnoseValue(value: Passage): Pick<YamlProblem, "cause" | "at" | "unquoted"> | undefined {
  const [first = ""] = value.text;
  if (first === '"' || first === "'") {
    if (!value.text.includes(first, 1)) return { cause: "unclosed-quote", at: value.at };
    return { cause: "stray-quote", at: value.at, unquoted: value.text.endsWith(first) ? undefined : value };
  }
  if (/^[|>][+-]?\d?[ \t]*\n/.test(value.text)) return undefined;
  if (/^(?:[[\]{}*&!%@`,|>]|[-?] )/.test(value.text)) {
    // Quotes around a list or a mapping would make valid YAML of the wrong type.
    const mayBeCollection = /^(?:\[[^\]]*[,*"']|\[[^\]]*$|\{[^}]*:|- )/.test(value.text);
    return { cause: "special-start", at: value.at, unquoted: mayBeCollection ? undefined : value };
  }
  const colon = value.find(/:(?=\s|$)/);
  // An indented line that looks like a field may be meant as one, and quoting would make it part of the value.
  const mayHoldField = /\n\s*[a-z][\w-]*:\s/.test(value.text);
  return colon && { cause: "colon-in-value", at: colon.at, unquoted: mayHoldField ? undefined : value };
}
