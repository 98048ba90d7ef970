import { byName } from "@skillcheck/core";
import { zipSync, type ZippableFile } from "fflate";
import { MADE_ON_UNIX } from "./entry.js";

/** A file to put in a zip. A name that ends with a slash is an empty folder. */
export interface ZipFile {
  /** Relative, with forward slashes. */
  readonly name: string;
  readonly bytes: Uint8Array;
  readonly isExecutable?: boolean | undefined;
}

/** As in Git, a mode tells only whether the file may be run, so the author's umask changes no byte. */
const MODES = { file: 0o100644, program: 0o100755, folder: 0o040755 } as const;

/** A zip whose bytes depend only on the files' names, content and executable bits. */
export function writeZip(files: readonly ZipFile[]): Uint8Array {
  // A zip stores local time, so a date that is built from local parts is stored alike in every time zone.
  const mtime = new Date(2000, 0, 1, 12);
  const entries = files.toSorted(byName).map(({ name, bytes, isExecutable }): [string, ZippableFile] => {
    const mode = name.endsWith("/") ? MODES.folder : isExecutable ? MODES.program : MODES.file;
    return [name, [bytes, { attrs: mode << 16, level: bytes.length === 0 ? 0 : 9 }]];
  });
  return zipSync(Object.fromEntries(entries), { mtime, os: MADE_ON_UNIX });
}
