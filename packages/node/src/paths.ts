import { resolve, sep } from "node:path";

/** A path of this system as a path in a tree: absolute, with forward slashes, and a drive's letter in upper case. */
export function treePath(...parts: readonly string[]): string {
  return resolve(...parts)
    .split(sep)
    .join("/")
    .replace(/^[a-z]:/, (drive) => drive.toUpperCase());
}

/** What went wrong with a file, without the call and the absolute path that Node adds. */
export function causeOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  if (message.startsWith("EISDIR:")) return "it is a folder";
  return /^E[A-Z]+: ([^,]+)/.exec(message)?.[1] ?? message;
}
