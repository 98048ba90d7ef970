/** A file, folder or link of a zip or a tarball. A folder's name ends with a slash. */
export interface ArchiveEntry {
  readonly name: string;
  /** Set if its headers are ambiguous, so that tools would disagree on what it unpacks to. Such an entry is refused. */
  readonly fault?: string | undefined;
  /** Its content is the link's target. */
  readonly isLink: boolean;
  /** Its Unix permissions. A zip that was made on Windows has none. */
  readonly mode?: number | undefined;
  readonly isEncrypted: boolean;
  readonly method: number;
  /** As declared, which may be untrue. */
  readonly size: number;
  /** The declared CRC-32 of its content. A tarball has none. */
  readonly checksum?: number;
  /** Whether it lies where macOS keeps a file's attributes in this kind of archive. */
  readonly mayBeFinderData: boolean;
  /** Still compressed. */
  readonly data: Uint8Array;
}

export const METHODS = { stored: 0, deflated: 8 } as const;
/** The "version made by" system of a zip entry that has Unix permissions. */
export const MADE_ON_UNIX = 3;
export const DAMAGED = "it is cut short or damaged";

/** An entry that is only there to be refused. */
export function faultyEntry(name: string, fault: string): ArchiveEntry {
  const content = { method: METHODS.stored, size: 0, data: new Uint8Array() };
  return { name, fault, isLink: false, isEncrypted: false, mayBeFinderData: false, ...content };
}
