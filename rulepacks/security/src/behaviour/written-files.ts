import { cachedView } from "@skillcheck/core";
import { isScript } from "../reading/site.js";
import { DOCUMENT_REACH } from "./effect.js";
import { effectsOfKind, type FoundEffect } from "./effects.js";
import type { Scope } from "./scope.js";
import { originsOf, type Origin, type Value } from "./value.js";

/** Scripts run in different folders, so a file is known by its last name. `/tmp/a/*` and `/tmp/a/.` are `a`. */
function keyOf(path: string): string {
  // What is thrown away is in no other file of that name.
  if (path === "/dev/null") return path;
  return (
    path
      .replace(/["']|[/\\][*.]?$/g, "")
      .split(/[/\\]/)
      .at(-1) ?? ""
  );
}

const MOST_COPIES = 5;
const MOST_WRITES = 50;

const writesByKey = cachedView((scope: Scope) => {
  const writes = new Map<string, FoundEffect<"write">[]>();
  for (const write of effectsOfKind(scope, "write")) {
    for (const key of write.content.origins.length > 0 ? write.path.texts.map(keyOf) : []) {
      const known = writes.get(key) ?? [];
      if (/[^.*-]/.test(key) && known.length < MOST_WRITES) writes.set(key, [...known, write]);
    }
  }
  return writes;
});

function canReach(write: FoundEffect, reader: FoundEffect): boolean {
  // Credentials that are put aside are never part of some other example.
  if (
    write.kind === "write" &&
    write.content.origins.some(({ kind }) => kind === "credential-file" || kind === "environment")
  )
    return true;
  if (write.scanned !== reader.scanned) return isScript(write.scanned) || isScript(reader.scanned);
  const distance = reader.at.start - write.at.start;
  return isScript(reader.scanned) || (distance >= 0 && distance <= DOCUMENT_REACH);
}

/** Where a value that an effect uses came from, through the files that the skill itself writes. */
export function originsThroughFiles(
  scope: Scope,
  reader: FoundEffect,
  value: Value,
  counts: (content: Value) => boolean = () => true,
): readonly Origin[] {
  let { origins } = value;
  for (let copies = 0; copies < MOST_COPIES; copies++) {
    const writes = origins.flatMap(({ kind, name }) =>
      kind === "file" ? (writesByKey(scope).get(keyOf(name)) ?? []) : [],
    );
    const further = originsOf([
      { origins },
      ...writes.filter((write) => counts(write.content) && canReach(write, reader)).map(({ content }) => content),
    ]);
    if (further.length === origins.length) break;
    origins = further;
  }
  return origins;
}
