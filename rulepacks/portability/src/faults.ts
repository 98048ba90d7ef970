import { figure, NOT_CHECKED, quote, TYPE_NAMES, type Place, type Value } from "@skillcheck/core";

/** The causes, each with the rules of other packs that name it. */
export const NAMED_BY = {
  unreadable: ["spec/skill-file-missing", NOT_CHECKED],
  "file-name": ["spec/skill-file-name"],
  flat: ["claude-code/flat-skill-file"],
  size: ["spec/limit-exceeded"],
  encoding: ["spec/encoding", NOT_CHECKED],
  frontmatter: [
    "spec/frontmatter-missing",
    "spec/frontmatter-not-first",
    "spec/frontmatter-unclosed",
    "spec/frontmatter-invalid",
    "spec/limit-exceeded",
    NOT_CHECKED,
  ],
  yaml: ["spec/frontmatter-invalid", NOT_CHECKED],
  missing: ["spec/name-missing", "spec/description-missing", "claude-code/description-missing"],
  length: ["spec/name-too-long", "spec/description-too-long", "spec/compatibility-length"],
  "name-format": ["spec/name-format"],
  "name-reserved": ["spec/name-reserved-word"],
  "name-mismatch": ["spec/name-folder-mismatch"],
  "angle-bracket": ["spec/description-xml-tag"],
  "unknown-field": ["spec/unknown-field", "claude-code/ignored-field"],
  comment: ["spec/value-truncated"],
  type: ["spec/field-type", "spec/allowed-tools-format", "spec/metadata-value-type", "claude-code/field-type"],
  bom: [],
  "fence-blank": [],
  hyphens: [],
  place: [],
  dialect: [],
  deliberate: [],
  other: [],
} as const satisfies Record<string, readonly string[]>;

export type Cause = keyof typeof NAMED_BY;

/** Why a host does not load a skill as it was written. */
export interface Fault {
  readonly cause: Cause;
  /** A clause that stands alone. */
  readonly reason: string;
  /** The top-level field that it concerns. */
  readonly key?: string | undefined;
  /** By default that field, or else the whole skill. */
  readonly at?: Place | undefined;
  readonly help?: string;
}

export function missing(key: string): Fault {
  return { cause: "missing", key, reason: `it has no ${key}`, help: `Add a ${key} to the frontmatter.` };
}

export function wrongType(key: string, { type }: Pick<Value, "type">, wanted: string): Fault {
  return { cause: "type", key, reason: `the value of ${key} is ${TYPE_NAMES[type]}, not ${wanted}` };
}

export function tooLong(key: string, length: number, max: number, units = "characters"): Fault | undefined {
  if (length <= max) return undefined;
  return {
    cause: "length",
    key,
    reason: `the ${key} has ${figure(length)} ${units}, over ${figure(max)}`,
    help: "Shorten it.",
  };
}

export function badName(name: string, why: string): Fault {
  const help = "Use lower-case ASCII letters, digits and single hyphens.";
  return { cause: "name-format", key: "name", reason: `the name ${quote(name)} ${why}`, help };
}

export const BOM: Fault = { cause: "bom", reason: "the file starts with a byte order mark" };
export const NOT_UTF8: Fault = { cause: "encoding", reason: "the file is not UTF-8", help: "Save it as UTF-8." };
