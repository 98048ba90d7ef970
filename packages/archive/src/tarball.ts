import { parseTarHeader, type TarHeader } from "@remix-run/tar-parser";
import { Gunzip } from "fflate";
import { DAMAGED, faultyEntry, METHODS, type ArchiveEntry } from "./entry.js";
import { joined, STEP } from "./inflate.js";
import { ARCHIVE_LIMITS, assertFewEntries } from "./limits.js";
import { decodeName } from "./names.js";

// A tree is read synchronously, in a browser too, and the library's own loop is asynchronous. So it reads each header,
// and the stepping from one to the next is done here.

const BLOCK = 512;
const LONGEST_EXTENSION = 1024 * 1024;

/** What extension headers say of the next entry, by pax's keywords. */
type Extensions = Map<string, string>;

export const isGzip = (bytes: Uint8Array): boolean => bytes[0] === 0x1f && bytes[1] === 0x8b;

/** Unpacks a `.tgz` in memory. An error's message is the cause alone. */
export function tarballEntries(archive: Uint8Array): ArchiveEntry[] {
  // A browser may take the gzip off a download and keep its name.
  const tar = isGzip(archive) ? gunzipped(archive) : archive;
  const entries: ArchiveEntry[] = [];
  const byName = new Map<string, ArchiveEntry>();
  let extensions: Extensions = new Map();
  for (let at = 0; at < tar.length;) {
    const block = tar.subarray(at, (at += BLOCK));
    // Empty blocks mark the end, but some tools read on.
    if (block.every((byte) => byte === 0)) continue;
    const header = headerOf(block, at === BLOCK ? "it is cut short, or is not a tar archive" : DAMAGED);
    if (!(header.size >= 0 && at + header.size <= tar.length)) throw new Error(DAMAGED);
    const data = tar.subarray(at, at + header.size);
    at += Math.ceil(header.size / BLOCK) * BLOCK;

    const records = recordsOf(header, data);
    for (const [keyword, value] of records ?? []) {
      if (!/^(?:path|linkpath|size|GNU\.sparse\..*)$/.test(keyword)) continue;
      if (header.type === "pax-global-header" || (extensions.get(keyword) ?? value) !== value) {
        throw new Error("its headers contradict each other");
      }
      extensions.set(keyword, value);
    }
    if (records) continue;
    const entry = entryOf(header, data, extensions, byName);
    assertFewEntries(entries.push(entry));
    byName.set(entry.name, entry);
    extensions = new Map();
  }
  if (tar.length < BLOCK || tar.subarray(-BLOCK).some((byte) => byte !== 0)) throw new Error(DAMAGED);
  return entries;
}

function gunzipped(archive: Uint8Array): Uint8Array {
  const chunks: Uint8Array[] = [];
  let length = 0;
  const gunzip = new Gunzip((chunk) => {
    chunks.push(chunk);
    length += chunk.length;
  });
  for (let at = 0; at < archive.length; at += STEP) {
    try {
      gunzip.push(archive.subarray(at, at + STEP), at + STEP >= archive.length);
    } catch (cause) {
      throw new Error(DAMAGED, { cause });
    }
    if (length > ARCHIVE_LIMITS.fileBytes) {
      throw new Error(`it unpacks to more than the limit of ${ARCHIVE_LIMITS.fileBytes / 2 ** 20} MiB`);
    }
  }
  return joined(chunks, length);
}

function headerOf(block: Uint8Array, failure: string): TarHeader {
  try {
    return parseTarHeader(block);
  } catch (cause) {
    throw new Error(failure, { cause });
  }
}

/** The keywords and values of an extension header, or nothing for an entry's own header. */
function recordsOf({ type }: TarHeader, data: Uint8Array): [string, string][] | undefined {
  if (!/^(?:pax|gnu-long)-/.test(type)) return undefined;
  if (data.length > LONGEST_EXTENSION) throw new Error(DAMAGED);
  if (type.startsWith("gnu-")) {
    return [[type === "gnu-long-path" ? "path" : "linkpath", decodeName(data).split("\0", 1).join("")]];
  }
  const records: [string, string][] = [];
  // Each is `LENGTH keyword=value\n`, and the length counts the whole record.
  for (let at = 0; at < data.length;) {
    const length = parseInt(decodeName(data.subarray(at, at + 8)), 10);
    const [, keyword, value = ""] = /^\d+ ([^=]+)=(.*)\n$/s.exec(decodeName(data.subarray(at, at + length))) ?? [];
    if (keyword === undefined || !(length > 0)) throw new Error(DAMAGED);
    records.push([keyword, value]);
    at += length;
  }
  return records;
}

function entryOf(
  { type, ...header }: TarHeader,
  data: Uint8Array,
  extensions: Extensions,
  earlier: ReadonlyMap<string, ArchiveEntry>,
): ArchiveEntry {
  const name = extensions.get("path") ?? header.name;
  const target = extensions.get("linkpath") ?? header.linkname ?? "";
  const stored = (content: Uint8Array): ArchiveEntry => ({
    name,
    isLink: type === "symlink",
    mode: header.mode ?? undefined,
    isEncrypted: false,
    method: METHODS.stored,
    size: content.length,
    mayBeFinderData: !name.endsWith("/") && type === "file",
    data: content,
  });
  const isFile = (type === "file" || type === "contiguous-file") && !name.endsWith("/");

  if (Number(extensions.get("size") ?? data.length) !== data.length) {
    return faultyEntry(name, "its two headers give it different sizes");
  }
  if ([...extensions.keys()].some((keyword) => keyword.startsWith("GNU.")))
    return faultyEntry(name, "it is a sparse file");
  if (isFile) return stored(data);
  // Some tools skip such data, and others read it as further entries.
  if (data.length > 0) return faultyEntry(name, "it holds data, and is no plain file");
  if (type === "symlink") return stored(new TextEncoder().encode(target));
  if (type === "directory" || type === "file") return { ...stored(data), name: name.replace(/\/?$/, "/") };
  if (type !== "link") return faultyEntry(name, "it is a device, a pipe or of an unknown type");
  const original = earlier.get(target);
  return original && !original.isLink
    ? { ...original, name }
    : faultyEntry(name, "it is a hard link to no file of the archive");
}
