import { isScalar, type Value } from "@skillcheck/core";

/** How a host's YAML parser departs from YAML 1.2, which is how skillcheck reads. */
export interface Dialect {
  readonly allowsRepeatedKeys?: boolean;
  readonly mergesKeys?: boolean;
  /** Characters that end a line, beside the usual ones. */
  readonly lineBreaks?: RegExp;
  /** Rewrites invalid YAML that the host's parser accepts into valid YAML with the same meaning. */
  readonly tolerate?: (yaml: string) => string;
  /** The part of valid YAML that the parser refuses. */
  readonly refuse?: (yaml: string, root: Value) => Refusal | undefined;
  /** The type that it gives an unquoted scalar, where that differs. */
  readonly typeOf?: (source: string) => "string" | "number" | undefined;
}

export interface Refusal {
  /** "a control character" */
  readonly what: string;
  readonly text: string;
}

const CONTROL = /[^\P{Cc}\t\n\r\x85]|[\uFFFE\uFFFF]/u;
const LOW_CONTROL = /[^\t\n\r -\u{10FFFF}]/u;
const ENCLOSED_VALUE =
  /^( *)([\w-]+:[ \t]+)("(?:[^"\\]|\\[^])*"|'(?:[^']|'')*'|\[[^[\]]*\]|\{(?:[^{}]|\{[^{}]*\})*\})(#?)/gm;
const UNKNOWN_TAG = /^ *(?:- +|[\w-]+: +)!(?!!(?:str|int|float|bool|null|map|seq|set|binary|timestamp)\b)\S+/;

function found(what: string, text: string | undefined): Refusal | undefined {
  return text === undefined ? undefined : { what, text };
}

/** Scalars, and lists and mappings in brackets. */
function leavesOf(value: Value): Value[] {
  if (isScalar(value) || /^[[{]/.test(value.source)) return [value];
  return (value.type === "list" ? value.items : value.fields.map((field) => field.value)).flatMap(leavesOf);
}

/** The first match that is not on a continuation line of a value. */
function findOutsideValues(pattern: RegExp, yaml: string, root: Value): string | undefined {
  const inside = new Set(
    leavesOf(root).flatMap(({ source }) =>
      source
        .split("\n")
        .slice(1)
        .map((line) => line.trim()),
    ),
  );
  const line = yaml.split("\n").find((each) => pattern.test(each) && !inside.has(each.trim()));
  return line === undefined ? undefined : pattern.exec(line)?.[0];
}

/** YAML 1.1 parsers need no indentation inside quotes or brackets, and no space before a comment that follows them. */
function loosenEnclosed(yaml: string): string {
  return yaml.replace(
    ENCLOSED_VALUE,
    (_, indent: string, key: string, value: string, hash: string) =>
      `${indent}${key}${value.replaceAll("\n", `\n${indent.slice(0, 40)} `)}${hash && " #"}`,
  );
}

/** The `yaml` package, which skillcheck uses too. */
export const YAML_1_2: Dialect = {};

export const BUN: Dialect = {
  allowsRepeatedKeys: true,
  mergesKeys: true,
  tolerate: (yaml) =>
    yaml
      .replace(/^([\w-]+: +)(,.*)/gm, (_, key: string, value: string) => key + JSON.stringify(value))
      .replace(/^([\w-]+: +"[^"\n]*")#/gm, "$1 #"),
  refuse: (yaml) => found("a control character", yaml.includes("\0") ? "\0" : undefined),
};

export const LIBYAML: Dialect = {
  lineBreaks: /[\x85\u2028\u2029]/g,
  tolerate: loosenEnclosed,
  refuse: (yaml, root) =>
    found("a control character", CONTROL.exec(yaml)?.[0]) ??
    found("a tab where an indent may stand", yaml.includes("\t") ? findTab(yaml, root) : undefined) ??
    found("half of a surrogate pair as an escape", yaml.includes("\\u") ? findSurrogate(root) : undefined),
  typeOf: (source) =>
    /^[-+]?0\d+$/.test(source) ? "string" : /^[-+]?0[bx][\da-f]+$/i.test(source) ? "number" : undefined,
};

function findTab(yaml: string, root: Value): string | undefined {
  return findOutsideValues(/^ *-?\t/, yaml, root) ?? /: [|>][+-]?\n *\t/.exec(yaml)?.[0];
}

function findSurrogate(root: Value): string | undefined {
  const quoted = leavesOf(root).filter((leaf) => /^["[{]/.test(leaf.source));
  return /(?<!\\)\\ud[89a-f]../i.exec(quoted.map(({ source }) => source).join())?.[0];
}

export const JS_YAML_4: Dialect = {
  mergesKeys: true,
  tolerate: loosenEnclosed,
  refuse: (yaml, root) =>
    found("a control character", CONTROL.test(yaml) ? findControlInValue(root) : undefined) ??
    found("a value that starts with !", yaml.includes("!") ? findOutsideValues(UNKNOWN_TAG, yaml, root) : undefined) ??
    found("a merge key with nothing to merge", /^<<: +[^*[{\s]/m.exec(yaml)?.[0]),
};

function findControlInValue(root: Value): string | undefined {
  return leavesOf(root)
    .map(({ source }) => (/^["'[{]/.test(source) ? LOW_CONTROL : CONTROL).exec(source)?.[0])
    .find((control) => control !== undefined);
}

const NUMBER_OR_DATE_1_1 =
  /^(?:[-+]?(?:0[bx][\da-f]+|[1-9][\d_]*(?::[0-5]?\d)*)|\d{4}-\d\d-\d\d(?:[t ]\d\d?:\d\d:\d\d\S*)?)$/i;

export const JS_YAML_3: Dialect = {
  ...JS_YAML_4,
  tolerate: (yaml) =>
    loosenEnclosed(yaml)
      // This parser counts a tab as zero indentation. That still fails on the first line, and between two items of one
      // list.
      .replace(/(?<=\n)( *)\t[ \t]*(?![ \t]|- .*\n\t+- )/g, "$1")
      // It reads the text after a closing quote or bracket as the next key.
      .replace(/^([\w-]+: +(?:"[^"\n]*"|'[^'\n]*'|\[[^\]\n]*\])) +(?=\w[^:\n]*: )/gm, "$1\n"),
  typeOf: (source) =>
    NUMBER_OR_DATE_1_1.test(source) ? "number" : /^0(?:o|[0-7]*[89])\d*$/.test(source) ? "string" : undefined,
};
