import { spawnSync } from "node:child_process";
import { devNull } from "node:os";
import { SkillcheckError } from "@skillcheck/core";
import { causeOf } from "../file-errors.js";

/** Inside a Git hook these point at the user's own repository. */
const OWN_REPOSITORY = /^GIT_(?:DIR|WORK_TREE|INDEX_FILE|COMMON_DIR|NAMESPACE|\w*OBJECT_DIRECTOR\w+|SHALLOW_FILE)$/;

/** A repository's own config could name a program for either, which Git would run. */
export const NO_HOOKS = ["-c", `core.hooksPath=${devNull}`, "-c", "core.fsmonitor=false"];

/** The environment, without what would send Git to another repository than the one that it is given. */
export function gitEnvironment(): NodeJS.ProcessEnv {
  return Object.fromEntries(Object.entries(process.env).filter(([name]) => !OWN_REPOSITORY.test(name)));
}

export interface GitAnswer {
  readonly isOk: boolean;
  readonly output: Buffer;
  readonly complaint: string;
}

/** Runs Git in a checkout. It throws only if Git cannot be started. */
export function runGit(repository: string, args: readonly string[], env: NodeJS.ProcessEnv = {}): GitAnswer {
  // With `cwd` in place of -C, Windows would prefer a git.exe that the repository holds.
  const { status, stdout, stderr, error } = spawnSync("git", ["-C", repository, ...NO_HOOKS, ...args], {
    env: { ...gitEnvironment(), ...env },
    maxBuffer: Infinity,
  });
  if (error) {
    const isAbsent = "code" in error && error.code === "ENOENT";
    throw new SkillcheckError(`Cannot run git: ${isAbsent ? "it is not installed, or not on PATH" : causeOf(error)}.`);
  }
  const complaint = stderr
    .toString()
    .replace(/^fatal: /, "")
    .replace(/\s+/g, " ")
    .trim();
  return { isOk: status === 0, output: stdout, complaint };
}
