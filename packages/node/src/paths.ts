import { resolve, sep } from "node:path";

/** A path of this system as a path in a tree: absolute, with forward slashes. */
export function treePath(...parts: readonly string[]): string {
  return resolve(...parts)
    .split(sep)
    .join("/");
}

/** What went wrong with a file, without the call and the absolute path that Node adds. */
export function causeOf(error: unknown): string {
  const message = error instanceof Error ? error.message : String(error);
  return /^E[A-Z]+: ([^,]+)/.exec(message)?.[1] ?? message;
}
