import { existsSync } from "node:fs";
import { joinPath, SkillcheckError } from "@skillcheck/core";
import { ENTRY_TYPES, type EntryType } from "./entry-types.js";
import { runGit } from "./run-git.js";

/** A path that differs from a commit. */
export interface Change {
  readonly path: string;
  /** What was there. Undefined for a path that is new. */
  readonly earlier?: EarlierEntry | undefined;
}

export interface EarlierEntry {
  readonly type: EntryType;
  /** A file's content, or a link's target. */
  readonly read: () => Uint8Array;
}

export interface ChangeOptions {
  /** Compares with the commit at which HEAD left this ref, in place of HEAD. */
  readonly since?: string | undefined;
  /** Also counts the files that Git ignores as new. */
  readonly withIgnored?: boolean | undefined;
}

const RAW_CHANGE = /:(\d+) \d+ (\w+) \w+ \w+\0([^\0]+)\0/g;

/** What was changed, added or deleted in a repository and its submodules, and what Git does not track yet. */
export function changesIn(repository: string, { since, withIgnored = false }: ChangeOptions = {}): Change[] {
  // This also fails, with Git's own words, where Git refuses the repository.
  const isShallow = outputOf(repository, "rev-parse", "--is-shallow-repository").toString().trim() === "true";
  const base = since === undefined ? commitOf(repository, "HEAD") : mergeBaseWith(repository, since, isShallow);
  return changesSince(repository, base, withIgnored);
}

/** The paths of `changesIn`. */
export function changedFiles(repository: string, since?: string): string[] {
  return changesIn(repository, { since }).map(({ path }) => path);
}

function changesSince(repository: string, base: string, withIgnored: boolean): Change[] {
  // Before the first commit, everything is new. The search for skills reads no personal excludes, so neither does this.
  const which = ["--others", withIgnored ? "--directory" : "--exclude-standard", ...(base ? [] : ["--cached"])];
  const added = outputOf(repository, "-c", "core.excludesFile=", "ls-files", "-z", ...which).toString();
  const raw = ["--raw", "--no-abbrev", "--no-renames", "--ignore-submodules=none", "-z"];
  const differences = base ? outputOf(repository, "diff", ...raw, base, "--").toString() : "";
  return [
    ...added.split("\0").flatMap((path) => (path ? { path: joinPath(repository, path) } : [])),
    ...[...differences.matchAll(RAW_CHANGE)].flatMap(([, mode = "", id = "", name = ""]) => {
      const [path, type] = [joinPath(repository, name), ENTRY_TYPES[mode]];
      if (type === "submodule" && existsSync(joinPath(path, ".git")) && commitOf(path, id))
        return changesSince(path, id, withIgnored);
      return { path, earlier: type && { type, read: () => outputOf(repository, "cat-file", "blob", id) } };
    }),
  ];
}

function outputOf(repository: string, ...args: readonly string[]): Buffer {
  const { isOk, output, complaint } = runGit(repository, args);
  if (!isOk) throw new SkillcheckError(`Git cannot tell what changed: ${complaint}`);
  return output;
}

/** The line that Git prints, or an empty string where it has no answer. */
const lineOf = (repository: string, ...args: readonly string[]): string =>
  runGit(repository, args).output.toString().trim();

const commitOf = (repository: string, ref: string): string =>
  lineOf(repository, "rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`);

function mergeBaseWith(repository: string, ref: string, isShallow: boolean): string {
  const commit = commitOf(repository, ref);
  const base = commit && lineOf(repository, "merge-base", commit, "HEAD");
  if (base) return base;
  const problem = commit ? `HEAD and "${ref}" have no commit in common.` : `Git knows no commit "${ref}".`;
  const shallow = " This is a shallow clone: run git fetch --unshallow, or check out with fetch-depth: 0.";
  throw new SkillcheckError(problem + (isShallow ? shallow : ""));
}
