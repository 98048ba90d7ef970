import type { FileTree } from "@skillcheck/core";

/** Reads a config, a `.gitignore` or a baseline. If it cannot, the error's message is only the cause, without the path. */
export function readSettings(tree: FileTree, file: string): string {
  const text = new TextDecoder().decode(tree.read(file, Infinity));
  // Windows PowerShell's `>` and `>>` write UTF-16, in which every other byte of English text is zero.
  if (text.includes("\0")) throw new Error("it is not UTF-8 (UTF-16, perhaps). Save it as UTF-8");
  return text;
}
