import { hash } from "node:crypto";
import { statSync } from "node:fs";
import { entriesLike, messageOf, type FileTree, type Ignores } from "@skillcheck/core";

/** What was asked of a tree, each question with its answer or a digest of that. */
export type Reads = Map<string, string>;

/** Every way to learn something of the files. `ignores` is asked of the skill or plugin in the folder `owner`. */
type Question =
  | readonly [kind: "list" | "size" | "realPath" | "linkTarget" | "isExecutable", path: string]
  | readonly [kind: "read" | "lookUp", path: string, maxBytesOrName: string]
  | readonly [kind: "ignores", path: string, type: "file" | "folder", owner: string];

/** Equals no answer. It stands for one that changed in the course of a run. */
const UNSETTLED = "";

/** Some file systems count time in steps of this length, so a file that is any newer can change unnoticed. */
const SETTLED_AFTER_MS = 2000;
const STAMP = "stamp\0";

export const digestOf = (content: string | Uint8Array): string => hash("sha256", content, "base64url");

/** Listings are asked for again and again. */
const listingDigests = new WeakMap<object, string>();

function answerOf(value: unknown): string {
  if (value instanceof Uint8Array) return digestOf(value);
  if (!Array.isArray(value)) return `=${String(value)}`;
  const digest = listingDigests.get(value) ?? (value.length === 0 ? "[]" : digestOf(JSON.stringify(value)));
  listingDigests.set(value, digest);
  return digest;
}

const failureOf = (error: unknown): string => `!${messageOf(error)}`;

/** A file with the same stamp need not be read again. No program can set a file's time of change back. */
function stampOf(file: string): string {
  try {
    const { size, ino, mtimeMs, ctimeMs } = statSync(file);
    return Math.max(mtimeMs, ctimeMs) < Date.now() - SETTLED_AFTER_MS
      ? `${size} ${ino} ${mtimeMs} ${ctimeMs}`
      : UNSETTLED;
  } catch {
    return UNSETTLED;
  }
}

export function addRead(reads: Reads, question: string, answer: string): void {
  reads.set(question, (reads.get(question) ?? answer) === answer ? answer : UNSETTLED);
}

/** Gives what `act` gives or throws, and notes that as the answer to the question. */
function noted<Value>(reads: Reads, question: Question, act: () => Value): Value {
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
 * The disk, with all that is read of it noted in `reads()`. In a folder that `isBusy`, a look at one entry is noted as
 * just that. Elsewhere it counts as a look at all of them, which is quicker to check again.
 */
export function recording(tree: FileTree, reads: () => Reads, isBusy: (folder: string) => boolean): FileTree {
  const list: FileTree["list"] = (folder) => noted(reads(), ["list", folder], () => tree.list(folder));
  return {
    list,
    lookUp(folder, name) {
      if (isBusy(folder)) return noted(reads(), ["lookUp", folder, name], () => entriesLike(tree, folder, name));
      list(folder);
      return entriesLike(tree, folder, name);
    },
    size: (file) => noted(reads(), ["size", file], () => tree.size(file)),
    read(file, maxBytes) {
      addRead(reads(), STAMP + file, stampOf(file));
      return noted(reads(), ["read", file, `${maxBytes}`], () => tree.read(file, maxBytes));
    },
    realPath: (path) => noted(reads(), ["realPath", path], () => tree.realPath(path)),
    linkTarget: (path) => noted(reads(), ["linkTarget", path], () => tree.linkTarget?.(path)),
    isExecutable: (file) => noted(reads(), ["isExecutable", file], () => tree.isExecutable?.(file)),
    display: (path) => tree.display(path),
  };
}

export function recordingIgnores(ignores: Ignores, owner: string, reads: () => Reads): Ignores {
  return (path, isFolder) =>
    noted(reads(), ["ignores", path, isFolder ? "folder" : "file", owner], () => ignores(path, isFolder));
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
    // A failure to read may pass while the file stays as it is.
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
