import { statSync } from "node:fs";
import { entriesLike, messageOf, type FileTree, type Ignores } from "@skillcheck/core";
import { digestOf } from "./digest.js";

/**
 * A log of the calls made on a `FileTree`. Each call, a "question", is kept with its result or a digest of that. A
 * cached outcome is valid for as long as every question gets the same answer.
 */
export type Reads = Map<string, string>;

/** Every way to learn something of the files. `ignores` is asked of the skill or plugin in the folder `owner`. */
type Question =
  | readonly [kind: "list" | "size" | "realPath" | "linkTarget" | "isExecutable", path: string]
  | readonly [kind: "read" | "lookUp", path: string, maxBytesOrName: string]
  | readonly [kind: "ignores", path: string, type: "file" | "folder", owner: string];

/** Stored where an answer changed during the run, or a file is too new to stamp. It never matches a real answer. */
const UNRELIABLE = "";

/**
 * Some file systems keep times in steps of this length, so a newer file can change again with no change of its time.
 */
const CLOCK_STEP_MS = 2000;
const STAMP = "stamp\0";

/** The same folder is listed many times in a run, so its digest is kept. */
const listingDigests = new WeakMap<object, string>();

function answerOf(value: unknown): string {
  if (value instanceof Uint8Array) return digestOf(value);
  if (!Array.isArray(value)) return `=${String(value)}`;
  const digest = listingDigests.get(value) ?? (value.length === 0 ? "[]" : digestOf(JSON.stringify(value)));
  listingDigests.set(value, digest);
  return digest;
}

const failureOf = (error: unknown): string => `!${messageOf(error)}`;

/**
 * A file's size, inode and times. While they stay the same, it need not be read again: no program can set ctime back.
 */
function stampOf(file: string): string {
  try {
    const { size, ino, mtimeMs, ctimeMs } = statSync(file);
    return Math.max(mtimeMs, ctimeMs) < Date.now() - CLOCK_STEP_MS
      ? `${size} ${ino} ${mtimeMs} ${ctimeMs}`
      : UNRELIABLE;
  } catch {
    return UNRELIABLE;
  }
}

export function addRead(reads: Reads, question: string, answer: string): void {
  reads.set(question, (reads.get(question) ?? answer) === answer ? answer : UNRELIABLE);
}

/** Runs `act`, and logs its result or its error as the answer to the question. */
function record<Value>(reads: Reads, question: Question, act: () => Value): Value {
  try {
    const value = act();
    addRead(reads, question.join("\0"), answerOf(value));
    return value;
  } catch (error) {
    addRead(reads, question.join("\0"), failureOf(error));
    throw error;
  }
}

/**
 * Wraps a tree so that every call is logged in `reads()`. Looking up one name is logged as a listing of the whole
 * folder, which is quicker to check again. In a folder that `changesOften`, only that name is logged, so that unrelated
 * entries do not invalidate the cache.
 */
export function recording(tree: FileTree, reads: () => Reads, changesOften: (folder: string) => boolean): FileTree {
  const list: FileTree["list"] = (folder) => record(reads(), ["list", folder], () => tree.list(folder));
  return {
    list,
    lookUp(folder, name) {
      if (changesOften(folder)) return record(reads(), ["lookUp", folder, name], () => entriesLike(tree, folder, name));
      list(folder);
      return entriesLike(tree, folder, name);
    },
    size: (file) => record(reads(), ["size", file], () => tree.size(file)),
    read(file, maxBytes) {
      addRead(reads(), STAMP + file, stampOf(file));
      return record(reads(), ["read", file, `${maxBytes}`], () => tree.read(file, maxBytes));
    },
    realPath: (path) => record(reads(), ["realPath", path], () => tree.realPath(path)),
    linkTarget: (path) => record(reads(), ["linkTarget", path], () => tree.linkTarget?.(path)),
    isExecutable: (file) => record(reads(), ["isExecutable", file], () => tree.isExecutable?.(file)),
    display: (path) => tree.display(path),
  };
}

export function recordingIgnores(ignores: Ignores, owner: string, reads: () => Reads): Ignores {
  return (path, isFolder) =>
    record(reads(), ["ignores", path, isFolder ? "folder" : "file", owner], () => ignores(path, isFolder));
}

/** Whether every question still has the answer that it had. */
export function stillHold(reads: Reads, tree: FileTree, ignoresOf: (owner: string) => Ignores | undefined): boolean {
  function ask(question: Question): unknown {
    const [kind, path] = question;
    if (kind === "read") return tree.read(path, Number(question[2]));
    if (kind === "lookUp") return entriesLike(tree, path, question[2]);
    if (kind === "ignores") return ignoresOf(question[3])?.(path, question[2] === "folder");
    return tree[kind]?.(path);
  }
  function holds(question: Question, answer: string): boolean {
    const [kind, path] = question;
    // A read that failed is always tried again, since it can start to work with no change to the file.
    const stamp = kind === "read" && !answer.startsWith("!") ? reads.get(STAMP + path) : undefined;
    if (stamp && stamp === stampOf(path)) return true;
    try {
      return answerOf(ask(question)) === answer;
    } catch (error) {
      return failureOf(error) === answer;
    }
  }
  for (const [question, answer] of reads) {
    if (!question.startsWith(STAMP) && !holds(question.split("\0") as unknown as Question, answer)) return false;
  }
  return true;
}
