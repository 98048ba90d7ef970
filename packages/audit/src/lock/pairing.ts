import { sharedEnding } from "../comparing.js";
import { changedFileCount } from "./difference.js";
import type { Lock, LockEntry } from "./format.js";
import type { Subject } from "./subjects.js";

/**
 * Gives each subject the entry at its place. One that has none may have moved, as a plugin's skills do with each
 * version, and gets the closest of the remaining entries of its name.
 */
export function pairsOf(
  subjects: readonly Subject[],
  lock: Lock,
  placeOf: (entry: LockEntry) => string,
): Map<Subject, LockEntry> {
  const keyOf = (entry: LockEntry): string => `${entry.kind} ${placeOf(entry)}`;
  const byPlace = new Map(lock.map((entry) => [keyOf(entry), entry]));
  const pairs = new Map<Subject, LockEntry>();
  const free = new Set(lock);
  function pair(subject: Subject, old: LockEntry | undefined): void {
    if (old && !pairs.has(subject) && free.delete(old)) pairs.set(subject, old);
  }

  for (const subject of subjects) pair(subject, byPlace.get(keyOf(subject.entry)));
  const candidates = subjects
    .filter((subject) => !pairs.has(subject))
    .flatMap((subject) =>
      [...free]
        .filter(({ name, kind }) => name === subject.entry.name && kind === subject.entry.kind)
        .map((old) => ({
          subject,
          old,
          changes: changedFileCount(subject, old),
          likeness: sharedEnding(old.path, subject.entry.path),
        })),
    );
  for (const { subject, old } of candidates.sort((a, b) => a.changes - b.changes || b.likeness - a.likeness))
    pair(subject, old);
  return pairs;
}
