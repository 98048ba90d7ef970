import { figure, quote, TYPE_NAMES, type Cause, type Place, type Value } from "@skillcheck/core";

/**
 * A cause that another pack's rule may also report, or one that only this pack detects. `dialect` is valid YAML that
 * one host's parser rejects, and `deliberate` is a skill that its author hid from a host.
 */
export type FaultCause =
  | Cause
  | "bom"
  | "fence-blank"
  | "hyphens"
  | "out-of-reach"
  | "dialect"
  | "deliberate"
  | "package"
  | "other";

export type RequiredKey = "name" | "description";

/** Why a host does not load a skill as it was written. */
export interface Fault {
  readonly cause: FaultCause;
  /** A complete clause, such as "the file is not UTF-8". */
  readonly reason: string;
  /** The top-level field that it concerns. */
  readonly key?: string | undefined;
  /** By default that field, or else the whole skill. */
  readonly at?: Place | undefined;
  readonly help?: string;
  /** For a host that was not measured, the evidence where that is not its docs. */
  readonly knownFrom?: string;
}

export function missing(key: RequiredKey): Fault {
  return { cause: `${key}-missing`, key, reason: `it has no ${key}`, help: `Add a ${key} to the frontmatter.` };
}

export function isMissingField({ cause }: Fault): boolean {
  return cause === "name-missing" || cause === "description-missing";
}

export function wrongType(key: string, { type }: Pick<Value, "type">, wanted: string): Fault {
  return { cause: "field-type", key, reason: `the value of ${key} is ${TYPE_NAMES[type]}, not ${wanted}` };
}

export function tooLong(key: string, length: number, max: number, units = "characters"): Fault | undefined {
  if (length <= max) return undefined;
  return {
    cause: "field-too-long",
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
