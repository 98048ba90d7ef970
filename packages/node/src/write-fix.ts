import { existsSync, readFileSync } from "node:fs";
import type { FixedFile } from "@skillcheck/core";
import { tryTo } from "./file-errors.js";
import { writeAtomically } from "./write-atomically.js";

/** Writes one fixed file to disk. On failure the file is unchanged and the error says why. */
export function writeFix({ path, file, before, after }: Pick<FixedFile, "path" | "file" | "before" | "after">): void {
  const isUnchanged = (): boolean => existsSync(path) && readFileSync(path).equals(Buffer.from(before));
  tryTo(`fix ${file}`, () => {
    if (!writeAtomically(path, after, isUnchanged)) throw new Error("it changed while it was being checked");
  });
}
