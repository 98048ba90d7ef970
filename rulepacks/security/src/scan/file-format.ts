import type { FileContent } from "@skillcheck/core";

/** What a file is that holds no text to scan. */
export interface FileFormat {
  readonly kind: "executable" | "archive" | "document" | "media" | "cache" | "utf-16" | "binary";
  /** With its article: "a Linux executable". */
  readonly name: string;
}

export const HEAD_BYTES = 512;

type Signature = readonly [pattern: RegExp, kind: FileFormat["kind"], name: string];

/** Matched against the first bytes, written in hexadecimal. The first that fits wins. */
const SIGNATURES: readonly Signature[] = [
  [/^7f454c46/, "executable", "a Linux executable (ELF)"],
  [/^(?:feedfac[ef]|c[ef]faedfe)/, "executable", "a macOS executable (Mach-O)"],
  [/^cafebab[ef]/, "executable", "a macOS executable or a Java class"],
  [/^4d5a/, "executable", "a Windows executable"],
  [/^0061736d/, "executable", "a WebAssembly module"],
  [/^6465780a/, "executable", "Android bytecode"],
  [/^..0[c-f]0d0a0[0-3]000000|^03f30d0a/, "executable", "Python bytecode"],
  [/^1b4c7561/, "executable", "Lua bytecode"],
  [/^4c0000000114020000/, "executable", "a Windows shortcut"],
  [/^504b(?:0304|0506|0708)/, "archive", "a zip archive"],
  [/^1f8b/, "archive", "a gzip archive"],
  [/^425a683[1-9]/, "archive", "a bzip2 archive"],
  [/^fd377a585a00/, "archive", "an xz archive"],
  [/^28b52ffd/, "archive", "a Zstandard archive"],
  [/^04224d18/, "archive", "an LZ4 archive"],
  [/^377abcaf271c/, "archive", "a 7z archive"],
  [/^526172211a07/, "archive", "a RAR archive"],
  [/^(?:4d534346|213c617263683e0a|edabeedb|78617221)/, "archive", "an installer package"],
  [/^.{514}7573746172/, "archive", "a tar archive"],
  [/^255044462d/, "document", "a PDF document"],
  [/^d0cf11e0a1b11ae1/, "document", "an Office document or installer"],
  [/^(?:89504e47|ffd8ff|47494638|424d|49492a00|4d4d002a|00000[12]00|69636e73|38425053)/, "media", "a picture"],
  [/^(?:774f46(?:46|32)|4f54544f|0001000000|74746366|7472756500)|^.{68}4c50/, "media", "a font"],
  [/^(?:52494646|494433|fff[23b]|4f676753|664c6143|1a45dfa3|.{8}66747970)/, "media", "a picture, sound or video"],
  [/^(?:0000000142756431|0005160700020000)/, "cache", "a file of the macOS Finder"],
  [/^(?:fffe|feff|(?:[0-7].00){4}|(?:00[0-7].){4})(?<!00000000)/, "utf-16", "text in UTF-16, which is not decoded"],
];

const OFFICE_EXTENSION = /^(?:doc|dot|xls|xlt|ppt|pot|vsd)x$|^od[tspg]$|^epub$/;
const OFFICE_ENTRY = /^.{30}(?:\[Content_Types\]\.xml|_rels\/|docProps\/|word\/|xl\/|ppt\/|mimetype)/s;
/** Signatures that are plain letters, with which a text may start as well. */
const ALSO_TEXT = /^(?:4d5a|424d|474946|52494646|494433|4f|66|69|74|77|38|4d53|78|64)/;

/** The Finder keeps names, addresses and dates for a file, and no line of commands. */
const COMMAND_LINE = /[ -~]{5}[|`$][ -~]{2}|\n[!-~]{1,80} [ -~]{12}/;

const BINARY: FileFormat = { kind: "binary", name: "binary data of an unknown format" };

/** Tells by its content what a file is, unless it is text. */
export function formatOf(content: FileContent, extension: string): FileFormat | undefined {
  const head = content.bytes.subarray(0, HEAD_BYTES);
  const hasNul = content.isBinary;
  const hex = head
    .subarray(0, hasNul ? 264 : 8)
    .reduce((digits, byte) => digits + (256 + byte).toString(16).slice(1), "");
  const [, kind, name] = SIGNATURES.find(([pattern]) => pattern.test(hex)) ?? [];
  if (kind === "archive" && OFFICE_EXTENSION.test(extension) && OFFICE_ENTRY.test(String.fromCharCode(...head))) {
    return { kind: "document", name: "an office document" };
  }
  if (hex.startsWith("00051607") && COMMAND_LINE.test(new TextDecoder().decode(content.bytes))) return undefined;
  // A shell runs a script that starts like a picture or holds a stray NUL, so whatever reads as text is scanned.
  const mayBeText = !kind || kind === "media" || kind === "cache" || ALSO_TEXT.test(hex);
  if (mayBeText && ((!hasNul && kind !== "media") || readsAsText(content.bytes))) return undefined;
  return kind && name ? { kind, name } : BINARY;
}

function readsAsText(bytes: Uint8Array): boolean {
  if (bytes[0] === 0x23 && bytes[1] === 0x21) return true;
  const sample = bytes.subarray(0, HEAD_BYTES);
  const controls = sample.filter((byte) => byte < 9 || (byte > 13 && byte < 32)).length;
  return controls <= Math.max(1, sample.length / 50);
}
