import { existsSync, readFileSync } from "node:fs";
import { SkillcheckError, type FixedFile } from "@skillcheck/core";
import { causeOf } from "./paths.js";
import { writeAtomically } from "./write-atomically.js";

/** Writes one fixed file to disk. On failure the file is unchanged and the error says why. */
export function writeFix({ path, file, before, after }: Pick<FixedFile, "path" | "file" | "before" | "after">): void {
  const isUnchanged = (): boolean => existsSync(path) && readFileSync(path).equals(Buffer.from(before));
  try {
    if (!writeAtomically(path, after, isUnchanged)) throw new Error("it changed while it was being checked");
  } catch (error) {
    throw new SkillcheckError(`Cannot fix ${file}: ${causeOf(error)}.`, { cause: error });
  }
}
