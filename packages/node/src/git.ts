import { joinPath, SkillcheckError } from "@skillcheck/core";
import { runGit } from "./run-git.js";

/**
 * The files of a repository that were changed, added, deleted or renamed, and those that Git does not track yet. They
 * are compared with HEAD, or with the commit at which HEAD left `since`.
 */
export function changedFiles(repository: string, since?: string, { withIgnored = false } = {}): string[] {
  const git = (...args: readonly string[]): { output: string } => ({
    output: runGit(repository, args).output.toString(),
  });

  function outputOf(...args: readonly string[]): string {
    const { isOk, output, complaint } = runGit(repository, args);
    if (!isOk) throw new SkillcheckError(`Git cannot tell what changed: ${complaint}`);
    return output.toString();
  }

  const commitOf = (ref: string): string =>
    git("rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`).output.trim();
  const isShallow = outputOf("rev-parse", "--is-shallow-repository").trim() === "true";

  function mergeBaseWith(ref: string): string {
    const commit = commitOf(ref);
    const base = commit && git("merge-base", commit, "HEAD").output.trim();
    if (base) return base;
    const problem = commit ? `HEAD and "${ref}" have no commit in common.` : `Git knows no commit "${ref}".`;
    const shallow = " This is a shallow clone: run git fetch --unshallow, or check out with fetch-depth: 0.";
    throw new SkillcheckError(problem + (isShallow ? shallow : ""));
  }

  const base = since === undefined ? commitOf("HEAD") : mergeBaseWith(since);
  // Before the first commit, everything is new.
  const tracked = base ? outputOf("diff", "--name-only", "--no-renames", "-z", base, "--") : outputOf("ls-files", "-z");
  const untracked = outputOf(
    "-c",
    "core.excludesFile=",
    "ls-files",
    "--others",
    withIgnored ? "--directory" : "--exclude-standard",
    "-z",
  );
  return (tracked + untracked)
    .split("\0")
    .filter(Boolean)
    .map((path) => joinPath(repository, path));
}
