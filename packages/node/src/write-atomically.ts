import { randomUUID } from "node:crypto";
import {
  accessSync,
  chmodSync,
  chownSync,
  closeSync,
  constants,
  fsyncSync,
  openSync,
  realpathSync,
  renameSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";

/** Whether a file is one that `writeAtomically` is about to move into place. */
export const isTemporaryName = (name: string): boolean => /^\.skillcheck-[\w-]+\.tmp$/.test(name);

/**
 * Replaces a file in one step, through links and with its mode and owner, or makes a new one. `isStillWanted` is asked
 * at the last moment, when the new content is safely on the disk. Gives whether it was written.
 */
export function writeAtomically(
  path: string,
  content: string | Uint8Array | Iterable<string>,
  isStillWanted: () => boolean = () => true,
): boolean {
  const stats = statSync(path, { throwIfNoEntry: false });
  const target = stats ? realpathSync.native(path) : path;
  if (stats) {
    if (!stats.isFile()) throw new Error("not a regular file");
    // A rename would replace a read-only file too, and root may write to any.
    if ((stats.mode & 0o222) === 0) throw new Error("it is read-only");
    accessSync(target, constants.W_OK);
  }

  const temporary = join(dirname(target), `.skillcheck-${randomUUID()}.tmp`);
  try {
    const descriptor = openSync(temporary, "wx", stats?.mode);
    try {
      for (const part of typeof content === "string" || content instanceof Uint8Array ? [content] : content)
        writeFileSync(descriptor, part);
      fsyncSync(descriptor);
    } finally {
      closeSync(descriptor);
    }
    if (stats) {
      keepOwner(temporary, stats.uid, stats.gid);
      chmodSync(temporary, stats.mode);
    }
    if (!isStillWanted()) return false;
    renameSync(temporary, target);
    return true;
  } finally {
    rmSync(temporary, { force: true });
  }
}

function keepOwner(file: string, user: number, group: number): void {
  try {
    chownSync(file, user, group);
  } catch {
    // Only root may give a file away. For anyone else it becomes theirs, as in an editor.
  }
}
