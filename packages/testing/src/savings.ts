import type { MemoryFiles } from "@skillcheck/core";

/** A way in which an editor may save a text file. */
export interface Saving {
  readonly label: string;
  readonly save: (text: string) => string;
}

export const SAVINGS: readonly Saving[] = [
  { label: "as written", save: (text) => text },
  { label: "with CRLF", save: (text) => text.replace(/\r?\n/g, "\r\n") },
  { label: "with a BOM", save: (text) => text.replace(/^\uFEFF?/, "\uFEFF") },
];

/** Files given as bytes are left as they are: an example about a BOM or line ends uses them. */
export function savedAs({ save }: Saving, files: MemoryFiles): MemoryFiles {
  return Object.fromEntries(
    Object.entries(files).map(([path, file]) => [path, typeof file === "string" ? save(file) : file]),
  );
}
