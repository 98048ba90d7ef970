import { messageOf } from "@skillcheck/core";
import crc32 from "crc-32";
import { Inflate } from "fflate";
import { METHODS, type ArchiveEntry } from "./entry.js";
import { ARCHIVE_LIMITS } from "./limits.js";

/** The first `maxBytes` of an entry. */
export type EntryReader = (entry: ArchiveEntry, maxBytes: number) => Uint8Array;

/** A byte inflates to 1,032 at the most, so a read overshoots by no more than a megabyte. */
export const STEP = 1024;

/** Why an entry cannot be read, where its headers tell. */
export function barrierOf({ isEncrypted, method }: ArchiveEntry): string | undefined {
  if (isEncrypted) return "it is encrypted";
  if (method === METHODS.stored || method === METHODS.deflated) return undefined;
  return `it is compressed by method ${method}, and only deflate is supported`;
}

/** Reads the entries of one archive. It counts the bytes that really come out, and never the declared size. */
export function entryReader(): EntryReader {
  let spent = 0;
  function spend(bytes: number): void {
    spent += bytes;
    if (spent <= ARCHIVE_LIMITS.inflatedBytes) return;
    throw new Error(`the archive unpacks to more than the limit of ${ARCHIVE_LIMITS.inflatedBytes / 2 ** 20} MiB`);
  }

  return (entry, maxBytes) => {
    const barrier = barrierOf(entry);
    if (barrier !== undefined) throw new Error(barrier);
    const { data, method } = entry;
    if (method === METHODS.stored) {
      spend(Math.min(data.length, maxBytes));
      return data.length > maxBytes ? data.subarray(0, maxBytes) : verified(data, entry);
    }

    const chunks: Uint8Array[] = [];
    let length = 0;
    const inflater = new Inflate((chunk) => {
      chunks.push(chunk);
      length += chunk.length;
    });
    for (let at = 0; at < data.length && length <= maxBytes; at += STEP) {
      const before = length;
      spend(Math.min(STEP, data.length - at));
      try {
        inflater.push(data.subarray(at, at + STEP), at + STEP >= data.length);
      } catch (error) {
        throw new Error(`its data is damaged: ${messageOf(error)}`, { cause: error });
      }
      spend(length - before);
    }
    return length > maxBytes ? joined(chunks, maxBytes) : verified(joined(chunks, length), entry);
  };
}

/** The content of an entry that was read to its end. */
function verified(content: Uint8Array, { checksum }: ArchiveEntry): Uint8Array {
  if (checksum === undefined || crc32.buf(content) >>> 0 === checksum) return content;
  throw new Error("its data is damaged: the checksum does not match");
}

export function joined(chunks: readonly Uint8Array[], length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  let filled = 0;
  for (const chunk of chunks) {
    const part = chunk.subarray(0, length - filled);
    bytes.set(part, filled);
    filled += part.length;
  }
  return bytes;
}
