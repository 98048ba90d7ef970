import crc32 from "crc-32";
import { DAMAGED, faultyEntry, MADE_ON_UNIX, type ArchiveEntry } from "./entry.js";
import { assertFewEntries } from "./limits.js";
import { decodeName, isSamePath } from "./names.js";

// fflate's own listing tells neither where an entry's data lies nor whether it is encrypted, and its extraction
// trusts the declared size. So the directory is read here, and only the inflating is left to it.

/** An entry, and the bytes from its local header to the end of its data. */
interface Listed {
  readonly entry: ArchiveEntry;
  readonly start: number;
  readonly end: number;
  /** Whether its checksum and sizes follow its data, as they do where the archive was written as a stream. */
  readonly hasDescriptor: boolean;
}

/** A header's name and extra fields. */
interface Header {
  readonly name: Uint8Array;
  readonly extra: Uint8Array;
}

const SIGNATURES = { local: 0x04034b50, entry: 0x02014b50, end: 0x06054b50, zip64Locator: 0x07064b50 } as const;
const END_LENGTH = 22;
const LONGEST_COMMENT = 0xffff;
const IN_ZIP64_FIELD = 0xffffffff;
const FIELDS = { zip64: 1, unicodePath: 0x7075 } as const;
const FLAGS = { encrypted: 1, descriptor: 8 } as const;
/** With or without its signature, and with sizes of 32 or 64 bits. */
const DESCRIPTOR_LENGTHS = new Set([12, 16, 20, 24]);
const LOCAL_LENGTH = 30;
const FILE_TYPE = { mask: 0o170000, link: 0o120000 } as const;

class Bytes extends DataView<ArrayBufferLike> {
  u16 = (at: number): number => this.getUint16(at, true);
  u32 = (at: number): number => this.getUint32(at, true);
  u64 = (at: number): number => Number(this.getBigUint64(at, true));

  part(at: number, length: number): Uint8Array {
    if (at + length > this.byteLength) throw new Error(DAMAGED);
    return new Uint8Array(this.buffer, this.byteOffset + at, length);
  }

  static of(bytes: Uint8Array): Bytes {
    return new Bytes(bytes.buffer, bytes.byteOffset, bytes.length);
  }

  header(at: number, nameLength: number, extraLength: number): Header {
    return { name: this.part(at, nameLength), extra: this.part(at + nameLength, extraLength) };
  }
}

/** Lists an archive, and inflates nothing. An error's message is the cause alone. */
export function zipEntries(archive: Uint8Array): ArchiveEntry[] {
  const bytes = Bytes.of(archive);
  const listed: Listed[] = [];
  try {
    const { start, end } = directoryOf(bytes);
    // The declared count is not consulted: one that is too low would hide entries which other tools unpack.
    for (let at = start; at < end; at += 46 + bytes.u16(at + 28) + bytes.u16(at + 30) + bytes.u16(at + 32)) {
      assertFewEntries(listed.push(entryAt(bytes, at)));
    }
    return [...listed.map(({ entry }) => entry), ...unlisted(bytes, listed, start)];
  } catch (error) {
    throw error instanceof RangeError ? new Error(DAMAGED, { cause: error }) : error;
  }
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

function entryAt(bytes: Bytes, at: number): Listed {
  if (bytes.u32(at) !== SIGNATURES.entry) throw new Error(DAMAGED);
  const central = bytes.header(at + 46, bytes.u16(at + 28), bytes.u16(at + 30));
  const declared = [bytes.u32(at + 24), bytes.u32(at + 20), bytes.u32(at + 42)];
  const [size = 0, storedSize = 0, start = 0] = widened(declared, central);
  if (bytes.u32(start) !== SIGNATURES.local) throw new Error(DAMAGED);
  const local = bytes.header(start + LOCAL_LENGTH, bytes.u16(start + 26), bytes.u16(start + 28));
  const dataAt = start + LOCAL_LENGTH + local.name.length + local.extra.length;

  // Tools that unpack a stream go by the local header, and others by the directory.
  const method = bytes.u16(at + 10);
  const hasDescriptor = (bytes.u16(start + 6) & FLAGS.descriptor) !== 0;
  const [, localSize] = widened([bytes.u32(start + 22), bytes.u32(start + 18)], local);
  const isSameData =
    bytes.u16(start + 8) === method && (localSize === storedSize || (hasDescriptor && localSize === 0));
  const { name, fault } = namingOf(central, local);
  const entry = {
    name,
    fault: fault ?? (isSameData ? undefined : "its two headers give it different sizes or methods"),
    isLink: (bytes.u16(at + 40) & FILE_TYPE.mask) === FILE_TYPE.link,
    mode: (bytes.u16(at + 4) >> 8 === MADE_ON_UNIX && bytes.u16(at + 40)) || undefined,
    isEncrypted: (bytes.u16(at + 8) & FLAGS.encrypted) !== 0,
    method,
    size,
    checksum: bytes.u32(at + 16),
    mayBeFinderData: /^(?:\.\/)?__MACOSX\//.test(name),
    data: bytes.part(dataAt, storedSize),
  };
  return { entry, start, end: dataAt + storedSize, hasDescriptor };
}

function namingOf(central: Header, local: Header): { name: string; fault?: string } {
  const name = decodeName(central.name);
  const localName = decodeName(local.name.subarray(0, central.name.length + 1));
  if (name.replaceAll("\\", "/") !== localName.replaceAll("\\", "/")) {
    return { name, fault: "its two headers give it different names" };
  }
  // Some tools go by the Unicode path field, and others do not know it.
  const [unicode = name, ...others] = new Set([central, local].flatMap(unicodeNamesOf));
  return others.length === 0 && isSamePath(name, unicode)
    ? { name: unicode }
    : { name, fault: "its Unicode path field gives it another name" };
}

/** The field holds a version, the checksum of the name that it was written for, and the name in UTF-8. */
function unicodeNamesOf(header: Header): string[] {
  return fieldsOf(header, FIELDS.unicodePath)
    .filter((field) => field.length > 5 && Bytes.of(field).getInt32(1, true) === crc32.buf(header.name))
    .map((field) => decodeName(field.subarray(5)));
}

function fieldsOf({ extra }: Header, id: number): Uint8Array[] {
  const bytes = Bytes.of(extra);
  const fields: Uint8Array[] = [];
  for (let at = 0; at + 4 <= extra.length; at += 4 + bytes.u16(at + 2)) {
    if (bytes.u16(at) === id) fields.push(extra.subarray(at + 4, at + 4 + bytes.u16(at + 2)));
  }
  return fields;
}

/** Zip64: values too large for their own fields are stored one after another in an extra field. */
function widened(numbers: number[], header: Header): number[] {
  const [field] = numbers.includes(IN_ZIP64_FIELD) ? fieldsOf(header, FIELDS.zip64) : [];
  let taken = 0;
  return numbers.map((number) => (field && number === IN_ZIP64_FIELD ? Bytes.of(field).u64(8 * taken++) : number));
}

/** What lies between the listed entries, where a tool that unpacks a stream would find more than the directory says. */
function unlisted(bytes: Bytes, listed: readonly Listed[], directory: number): ArchiveEntry[] {
  const found: ArchiveEntry[] = [];
  let last: Listed | undefined;
  for (const next of [...listed.toSorted((a, b) => a.start - b.start), undefined]) {
    const [from, to] = [last?.end ?? 0, next?.start ?? directory];
    const name = firstNameIn(bytes, from, to);
    if (name !== undefined) found.push(faultyEntry(name, "the archive's directory does not list it"));
    else if (last?.hasDescriptor && to > from && !DESCRIPTOR_LENGTHS.has(to - from)) {
      found.push(faultyEntry(last.entry.name, "its data goes on past its declared size"));
    }
    if (next && next.end > from) last = next;
  }
  return found;
}

function firstNameIn(bytes: Bytes, from: number, to: number): string | undefined {
  for (let at = from; at + LOCAL_LENGTH <= to; at++) {
    if (bytes.u32(at) !== SIGNATURES.local) continue;
    return decodeName(bytes.part(at + LOCAL_LENGTH, Math.min(bytes.u16(at + 26), to - at - LOCAL_LENGTH)));
  }
  return undefined;
}
