import { messageOf } from "@skillcheck/core";
import { Inflate } from "fflate";
import type { ZipEntry } from "./directory.js";
import { ARCHIVE_LIMITS } from "./limits.js";

/** The first `maxBytes` of an entry. */
export type EntryReader = (entry: ZipEntry, maxBytes: number) => Uint8Array;

const METHODS = { stored: 0, deflated: 8 } as const;
/** A byte inflates to 1,032 at the most, so a read overshoots by no more than a megabyte. */
const STEP = 1024;

/** Why an entry cannot be read, where its headers tell. */
export function barrierOf({ isEncrypted, method }: ZipEntry): string | undefined {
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
      return data.subarray(0, maxBytes);
    }

    const chunks: Uint8Array[] = [];
    let length = 0;
    const inflater = new Inflate((chunk) => {
      chunks.push(chunk);
      length += chunk.length;
    });
    for (let at = 0; at < data.length && length < maxBytes; at += STEP) {
      const before = length;
      spend(Math.min(STEP, data.length - at));
      try {
        inflater.push(data.subarray(at, at + STEP), at + STEP >= data.length);
      } catch (error) {
        throw new Error(`its data is damaged: ${messageOf(error)}`, { cause: error });
      }
      spend(length - before);
    }
    return joined(chunks, Math.min(length, maxBytes));
  };
}

function joined(chunks: readonly Uint8Array[], length: number): Uint8Array {
  const bytes = new Uint8Array(length);
  let filled = 0;
  for (const chunk of chunks) {
    const part = chunk.subarray(0, length - filled);
    bytes.set(part, filled);
    filled += part.length;
  }
  return bytes;
}
