import { mkdirSync, readdirSync, readFileSync, rmSync, statSync, utimesSync } from "node:fs";
import { dirname, join } from "node:path";
import { writeAtomically } from "../write-atomically.js";
import { digestOf } from "./digest.js";
import type { Reads } from "./reads.js";

const KEPT_FOR_DAYS = 30;
const DAY_MS = 24 * 60 * 60 * 1000;

/** One skill in the cache. Its outcome is deserialised only if it is needed. */
export interface StoredSkill {
  readonly reads: Reads;
  /** A `CheckedSkill`. Absent for one that holds a secret. */
  readonly outcome: Uint8Array | undefined;
}

export interface StoredRun {
  /** What every skill depends on, beside its own reads. */
  readonly sharedReads: Reads;
  /** By a digest of each skill's source. */
  readonly skills: ReadonlyMap<string, StoredSkill>;
  /** A digest of all that was found to check. */
  readonly discovery: string;
  /** What the collection and plugin rules have read. */
  readonly crossSkillReads: Reads;
  /** A `RunResult`. */
  readonly result: Uint8Array;
}

export const pack = (data: unknown): Buffer => process.getBuiltinModule("node:v8").serialize(data);
export const unpack = (bytes: Uint8Array): unknown => process.getBuiltinModule("node:v8").deserialize(bytes);

/**
 * The file's first line, which shows damage or another key. The key includes the build, so the format needs no version.
 */
const headerOf = (key: string, body: Uint8Array): string => `${digestOf(key)} ${digestOf(body)}\n`;

/** Undefined if the file is missing or damaged, or was written under another key. */
export function readRun(file: string, key: string): StoredRun | undefined {
  try {
    const bytes = readFileSync(file);
    const body = bytes.subarray(bytes.indexOf("\n") + 1);
    if (bytes.toString("latin1", 0, bytes.length - body.length) !== headerOf(key, body)) return undefined;
    return unpack(body) as StoredRun;
  } catch {
    return undefined;
  }
}

/** Keeps a file that is in use from being cleared away. */
export function markUsed(file: string): void {
  try {
    utimesSync(file, new Date(), new Date());
  } catch {
    // The cache may be read-only, or just removed by another run. What was read from it is still valid.
  }
}

/** Replaces the file in one step, so that two runs at once cannot mix their writes. It also removes unused files. */
export function writeRun(file: string, key: string, run: StoredRun): void {
  const folder = dirname(file);
  mkdirSync(folder, { recursive: true, mode: 0o700 });
  const body = pack(run);
  writeAtomically(file, Buffer.concat([Buffer.from(headerOf(key, body)), body]));
  for (const name of readdirSync(folder)) {
    const usedAt = statSync(join(folder, name), { throwIfNoEntry: false })?.mtimeMs ?? Infinity;
    if (usedAt < Date.now() - KEPT_FOR_DAYS * DAY_MS) rmSync(join(folder, name), { force: true });
  }
}
