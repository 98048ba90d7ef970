import type { ArchiveEntry } from "./entry.js";
import type { EntryReader } from "./inflate.js";

const APPLE_DOUBLE = { magic: 0x00051607, version: 0x00020000, headerBytes: 26, partBytes: 12 } as const;
const LARGEST = 1024 * 1024;
const EMPTY_FORK = "This resource fork intentionally left blank";
/**
 * Real attributes hold only names, addresses and dates. Four words in a row, or shell characters, could be hidden
 * instructions or code.
 */
const WORDS_OR_CODE = /[!-~]{2}(?: [!-~]{1,200}){2} [!-~]|[ -~]{5}[|`$][ -~]{2}/;

/** The attributes that macOS adds for each file. They are known by their content, so nothing else can hide as them. */
export function isFinderData(entry: ArchiveEntry, read: EntryReader): boolean {
  if (!entry.mayBeFinderData || entry.isLink) return false;
  if (entry.name.endsWith("/")) return true;
  if (!/(?:^|\/)\._[^/]*$/.test(entry.name)) return false;
  try {
    const bytes = read(entry, LARGEST + 1);
    const text = new TextDecoder().decode(bytes).replace(EMPTY_FORK, "");
    return bytes.length <= LARGEST && isAppleDouble(bytes) && !WORDS_OR_CODE.test(text);
  } catch {
    return false;
  }
}

/** Whether the header is right, and the parts that it lists end where the file does. */
function isAppleDouble(bytes: Uint8Array): boolean {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
  const { magic, version, headerBytes, partBytes } = APPLE_DOUBLE;
  if (view.getUint32(0) !== magic || view.getUint32(4) !== version) return false;
  const ends = Array.from({ length: view.getUint16(headerBytes - 2) }, (_, index) => {
    const at = headerBytes + index * partBytes;
    return view.getUint32(at + 4) + view.getUint32(at + 8);
  });
  return Math.max(headerBytes, ...ends) === bytes.length;
}
