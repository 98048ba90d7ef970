import { figure } from "@skillcheck/core";
import { ARCHIVE_LIMITS } from "./limits.js";

// fflate's own listing tells neither where an entry's data lies nor whether it is encrypted, and its extraction
// trusts the declared size. So the directory is read here, and only the inflating is left to it.

export interface ZipEntry {
  readonly name: string;
  /** What the header in front of the data calls it. Tools that unpack a stream go by this. */
  readonly localName: string;
  readonly isLink: boolean;
  readonly isEncrypted: boolean;
  readonly method: number;
  /** As declared, which may be untrue. */
  readonly size: number;
  /** Still compressed. */
  readonly data: Uint8Array;
}

const SIGNATURES = { local: 0x04034b50, entry: 0x02014b50, end: 0x06054b50, zip64Locator: 0x07064b50 } as const;
const END_LENGTH = 22;
const LONGEST_COMMENT = 0xffff;
const IN_ZIP64_FIELD = 0xffffffff;
const ZIP64_FIELD = 1;
const FILE_TYPE = { mask: 0o170000, link: 0o120000 } as const;
const DAMAGED = "it is cut short or damaged";

class Bytes extends DataView<ArrayBufferLike> {
  u16 = (at: number): number => this.getUint16(at, true);
  u32 = (at: number): number => this.getUint32(at, true);
  u64 = (at: number): number => Number(this.getBigUint64(at, true));

  part(at: number, length: number): Uint8Array {
    if (at + length > this.byteLength) throw new Error(DAMAGED);
    return new Uint8Array(this.buffer, this.byteOffset + at, length);
  }

  text(at: number, length: number): string {
    return new TextDecoder().decode(this.part(at, length));
  }
}

/** Lists an archive, and inflates nothing. An error's message is the cause alone. */
export function entriesIn(archive: Uint8Array): ZipEntry[] {
  const bytes = new Bytes(archive.buffer, archive.byteOffset, archive.length);
  const entries: ZipEntry[] = [];
  try {
    const { start, end } = directoryOf(bytes);
    // The declared count is not consulted: one that is too low would hide entries which other tools unpack.
    for (let at = start; at < end; at += 46 + bytes.u16(at + 28) + bytes.u16(at + 30) + bytes.u16(at + 32)) {
      if (entries.push(entryAt(bytes, at)) > ARCHIVE_LIMITS.entries) {
        throw new Error(`it has more entries than the limit of ${figure(ARCHIVE_LIMITS.entries)}`);
      }
    }
  } catch (error) {
    throw error instanceof RangeError ? new Error(DAMAGED, { cause: error }) : error;
  }
  return entries;
}

function directoryOf(bytes: Bytes): { start: number; end: number } {
  const last = bytes.byteLength - END_LENGTH;
  for (let at = last; at >= Math.max(0, last - LONGEST_COMMENT); at--) {
    if (bytes.u32(at) !== SIGNATURES.end) continue;
    if (at < 20 || bytes.u32(at - 20) !== SIGNATURES.zip64Locator) return { start: bytes.u32(at + 16), end: at };
    const zip64End = bytes.u64(at - 12);
    return { start: bytes.u64(zip64End + 48), end: zip64End };
  }
  throw new Error(bytes.byteLength >= 4 && bytes.u32(0) === SIGNATURES.local ? DAMAGED : "it is not a zip archive");
}

function entryAt(bytes: Bytes, at: number): ZipEntry {
  if (bytes.u32(at) !== SIGNATURES.entry) throw new Error(DAMAGED);
  const nameLength = bytes.u16(at + 28);
  const [size = 0, storedSize = 0, local = 0] = widened(
    [bytes.u32(at + 24), bytes.u32(at + 20), bytes.u32(at + 42)],
    bytes,
    { start: at + 46 + nameLength, length: bytes.u16(at + 30) },
  );
  if (bytes.u32(local) !== SIGNATURES.local) throw new Error(DAMAGED);
  const localNameLength = bytes.u16(local + 26);
  return {
    name: bytes.text(at + 46, nameLength),
    localName: bytes.text(local + 30, Math.min(localNameLength, nameLength + 1)),
    isLink: (bytes.u16(at + 40) & FILE_TYPE.mask) === FILE_TYPE.link,
    isEncrypted: (bytes.u16(at + 8) & 1) === 1,
    method: bytes.u16(at + 10),
    size,
    data: bytes.part(local + 30 + localNameLength + bytes.u16(local + 28), storedSize),
  };
}

/** Zip64: values too large for their own fields are stored one after another in an extra field. */
function widened(numbers: number[], bytes: Bytes, extra: { start: number; length: number }): number[] {
  if (!numbers.includes(IN_ZIP64_FIELD)) return numbers;
  for (let at = extra.start; at < extra.start + extra.length; at += 4 + bytes.u16(at + 2)) {
    if (bytes.u16(at) !== ZIP64_FIELD) continue;
    let taken = 0;
    return numbers.map((number) => (number === IN_ZIP64_FIELD ? bytes.u64(at + 4 + 8 * taken++) : number));
  }
  return numbers;
}
