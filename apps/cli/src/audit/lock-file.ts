import { existsSync, mkdirSync } from "node:fs";
import { homedir } from "node:os";
import { formatLock, parseLock, type Lock, type LockSite } from "@skillcheck/audit";
import { nameOf, parentOf, SkillcheckError, type FileTree } from "@skillcheck/core";
import { readSettings, treePath, tryTo, withRealFolders, writeAtomically } from "@skillcheck/node";

/** The lock that `--lock` names. */
export interface LockFile {
  readonly site: LockSite;
  readonly lock: Lock;
  /** The disk without the lock, which would otherwise be a changed file of a target that holds it. */
  readonly tree: FileTree;
  /** Throws if a report that goes to this file would replace the lock. */
  assertIsNot(report: string | undefined): void;
  write(lock: Lock): void;
}

/** Reads the lock now, so that a damaged one stops the run before the audit, and is never written over. */
export function openLock(given: string, disk: FileTree, mayBeNew: boolean): LockFile {
  if (given === "") throw new SkillcheckError("--lock needs a file, and was given none.");
  const path = treePath(given);
  const folder = withRealFolders(parentOf(path));

  const read = (): string => (existsSync(path) ? readSettings(disk, path) : "");
  const text = tryTo(`read the lock ${given}`, read);
  const isNew = text.trim() === "";
  if (isNew && !mayBeNew) {
    const cause = existsSync(path) ? "it is empty" : "no such file";
    throw new SkillcheckError(`Cannot read the lock ${given}: ${cause}. --update-lock makes one.`);
  }

  const isLock = (parent: string, name: string): boolean => name === nameOf(path) && disk.realPath(parent) === folder;
  return {
    site: {
      path: disk.display(path),
      folder,
      home: withRealFolders(treePath(homedir())),
      exists: existsSync,
      display: (place) => disk.display(place),
    },
    lock: isNew ? [] : parseLock(text, given),
    tree: { ...disk, list: (parent) => disk.list(parent).filter(({ name }) => !isLock(parent, name)) },
    assertIsNot(report) {
      const realOf = (file: string): string => disk.realPath(file) ?? withRealFolders(file);
      if (report !== undefined && realOf(treePath(report)) === realOf(path))
        throw new SkillcheckError(`The report would overwrite the lock ${given}. Give it another file.`);
    },
    write(lock) {
      tryTo(`write the lock ${given}`, () => {
        mkdirSync(folder, { recursive: true });
        if (!writeAtomically(path, formatLock(lock), () => read() === text))
          throw new Error("something else changed it during the audit");
      });
    },
  };
}
