import { figure } from "@skillcheck/core";

/** Limits on the work that one archive can cause, whatever its headers claim. */
export const ARCHIVE_LIMITS = {
  /** The archive as it is stored, and a tarball unpacked too, since it is held in memory as a whole. */
  fileBytes: 256 * 1024 * 1024,
  entries: 20_000,
  /** All that is ever read from one archive. Entries can share their data, so a small archive could be endless work. */
  inflatedBytes: 512 * 1024 * 1024,
  nameLength: 1024,
  folderDepth: 64,
} as const;

export function assertFewEntries(count: number): void {
  if (count <= ARCHIVE_LIMITS.entries) return;
  throw new Error(`it has more entries than the limit of ${figure(ARCHIVE_LIMITS.entries)}`);
}
