import { resolve, sep } from "node:path";

/** A path of this system as a path in a tree: absolute, with forward slashes, and a drive's letter in upper case. */
export function treePath(...parts: readonly string[]): string {
  return resolve(...parts)
    .split(sep)
    .join("/")
    .replace(/^[a-z]:/, (drive) => drive.toUpperCase());
}
