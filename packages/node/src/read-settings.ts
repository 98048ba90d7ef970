import type { FileTree } from "@skillcheck/core";

/** The text of a config, a `.gitignore` or a baseline. Where there is none, the error's message is the bare cause. */
export function readSettings(tree: FileTree, file: string): string {
  const text = new TextDecoder().decode(tree.read(file, Infinity));
  // Windows PowerShell's `>` and `>>` write UTF-16, in which every other byte of English text is zero.
  if (text.includes("\0")) throw new Error("it is not UTF-8 (UTF-16, perhaps). Save it as UTF-8");
  return text;
}
