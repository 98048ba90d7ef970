import { CAPABILITY_KINDS } from "@skillcheck/analysis";
import {
  compareText,
  DECISIONS,
  parseStored,
  SEVERITIES,
  sha256Of,
  SkillcheckError,
  visibleJson,
  type CapabilityKind,
  type SecurityDecision,
  type Severity,
} from "@skillcheck/core";
import * as v from "valibot";
import type { FileDigest } from "../file-digests.js";

const FORMAT = "skillcheck-lock";
const VERSION = 1;
const ID_DIGITS = 16;

export interface LockedCapability {
  readonly kind: CapabilityKind;
  readonly value: string;
  /** Of the whole value, where `value` is only its start. */
  readonly digest?: string | undefined;
}

export interface LockedFinding {
  readonly file: string;
  readonly rule: string;
  readonly severity: Severity;
  readonly fingerprint: string;
  readonly count: number;
}

/** What was vetted in one folder. Its paths are relative to that folder. */
export interface Vetted {
  readonly files: readonly FileDigest[];
  readonly capabilities: readonly LockedCapability[];
  readonly findings: readonly LockedFinding[];
}

export interface LockPlace {
  /** The archive or the `git+URL` that holds it. Absent for a folder on the disk. */
  readonly source?: string | undefined;
  /** Relative to its source if it has one, and else to the lock's folder or, after `~/`, to the home folder. */
  readonly path: string;
}

export interface LockEntry extends LockPlace, Vetted {
  readonly name: string;
  /** A `plugin` is one without skills. */
  readonly kind: "skill" | "command" | "plugin";
  /** Set where it is installed for the user, so that `--user` misses it once it is gone. */
  readonly scope?: "user" | undefined;
  readonly decision: SecurityDecision;
  /** What is installed or run with it, such as its plugin's hooks. `folder` is relative to its own. */
  readonly beside: readonly { readonly folder: string; readonly vetted: Vetted }[];
}

export type Lock = readonly LockEntry[];

const hex = v.pipe(v.string(), v.regex(/^[\da-f]+$/));
const vettedFields = {
  files: v.array(
    v.object({
      path: v.string(),
      sha256: v.optional(v.pipe(hex, v.length(64))),
      executable: v.optional(v.boolean()),
      link: v.optional(v.picklist(["inside", "outside"])),
    }),
  ),
  capabilities: v.array(v.object({ kind: v.picklist(CAPABILITY_KINDS), value: v.string(), digest: v.optional(hex) })),
  findings: v.array(
    v.object({
      file: v.string(),
      rule: v.string(),
      severity: v.picklist(SEVERITIES),
      fingerprint: v.string(),
      count: v.pipe(v.number(), v.integer(), v.minValue(1)),
    }),
  ),
};

/** The skills of a plugin share what is beside them, so the file holds that once, under an id. */
const schema = v.object({
  format: v.literal(FORMAT),
  version: v.literal(VERSION),
  entries: v.array(
    v.object({
      source: v.optional(v.string()),
      path: v.string(),
      name: v.string(),
      kind: v.picklist(["skill", "command", "plugin"]),
      scope: v.optional(v.literal("user")),
      decision: v.picklist(DECISIONS),
      ...vettedFields,
      beside: v.array(v.object({ folder: v.string(), id: v.string() })),
    }),
  ),
  shared: v.array(v.object({ id: v.string(), ...vettedFields })),
});

/** `name` is what errors call the file. */
export function parseLock(text: string, name: string): Lock {
  const refusal = (cause: string): Error => new SkillcheckError(`Cannot read the lock ${name}: ${cause}.`);
  if (!text.includes(`"${FORMAT}"`)) throw refusal(`it is some other file, as it lacks "format": "${FORMAT}"`);
  const { entries, shared } = parseStored(text, { version: VERSION, schema }, `the lock ${name}`);
  const byId = new Map(shared.map(({ id, ...vetted }) => [id, vetted]));
  return entries.map((entry) => ({
    ...entry,
    beside: entry.beside.map(({ folder, id }) => {
      const vetted = byId.get(id);
      if (vetted) return { folder, vetted };
      throw refusal(`"shared" lacks ${id}, which ${entry.path} refers to`);
    }),
  }));
}

/** In an order that does not depend on the locale. */
export function sortedBy<Item>(items: readonly Item[], keyOf: (item: Item) => readonly unknown[]): Item[] {
  return items
    .map((item) => ({ item, key: keyOf(item).join("\0") }))
    .sort((a, b) => compareText(a.key, b.key))
    .map(({ item }) => item);
}

/** An indented JSON object that holds no list and no other object. */
const FLAT_OBJECT = /\{\n((?: +"\w+": .*[^[{\n]\n)+) *\}/g;

/** Sorted, and with a line for each file, capability and finding, so that a diff shows what was accepted. */
export function formatLock(lock: Lock): string {
  const ids = new Map<Vetted, string>();
  function idOf(vetted: Vetted): string {
    const id = ids.get(vetted) ?? sha256Of(JSON.stringify(vetted)).slice(0, ID_DIGITS);
    ids.set(vetted, id);
    return id;
  }
  const entries = sortedBy(lock, ({ source, path, kind }) => [source, path, kind]).map(
    ({ source, path, name, kind, scope, decision, files, capabilities, findings, beside }) => ({
      source,
      path,
      name,
      kind,
      scope,
      decision,
      files,
      capabilities,
      findings,
      beside: beside.map(({ folder, vetted }) => ({ folder, id: idOf(vetted) })),
    }),
  );
  // In the order of first use, so that a changed one keeps its place.
  const shared = [...new Map([...ids].map(([vetted, id]) => [id, { id, ...vetted }])).values()];
  return visibleJson({ format: FORMAT, version: VERSION, entries, shared }).replace(
    FLAT_OBJECT,
    (_, members: string) => `{ ${members.trim().replace(/\n +/g, " ")} }`,
  );
}
