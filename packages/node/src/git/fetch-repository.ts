import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { SkillcheckError, type FileTree } from "@skillcheck/core";
import { causeOf } from "../file-errors.js";
import { commitTree, MOST_BYTES, type Git } from "./commit-tree.js";
import { gitEnvironment, NO_HOOKS } from "./run-git.js";

const PROTOCOLS = ["https", "http", "ssh", "git", "file"];
const MOST_MINUTES = 5;

interface Address {
  readonly url: string;
  readonly ref: string;
  /** The folder that a clone would get. */
  readonly name: string;
}

export function isGitUrl(target: string): boolean {
  return /^git\+[a-z][a-z\d+.-]*[:@]/i.test(target);
}

const withoutLogins = (text: string): string => text.replace(/(?<=:\/\/)[^/\s]*@/g, "");

/**
 * The files of one commit of `git+URL` or `git+URL#REF`, in memory. Nothing is checked out, so no hook, filter or
 * attribute applies. Reports name the files below `NAME@COMMIT`.
 */
export function fetchRepository(target: string): {
  readonly tree: FileTree;
  readonly path: string;
  readonly address: string;
} {
  const store = mkdtempSync(join(tmpdir(), "skillcheck-git-"));
  try {
    const { url, ref, name } = addressOf(target);
    const git = gitIn(store);
    git(["init", "--quiet", "--bare", "--template="]);
    git(["fetch", "--quiet", "--depth=1", "--no-tags", "--no-recurse-submodules", "--", url, ref]);
    const commit = git(["rev-parse", "--verify", "FETCH_HEAD^{commit}"]).toString().trim();
    return {
      tree: commitTree(git, commit, name),
      path: `/${name}`,
      address: `git+${withoutLogins(url).replace(/\?.*/s, "")}`,
    };
  } catch (error) {
    throw new SkillcheckError(withoutLogins(`Cannot fetch ${target}: ${causeOf(error)}.`));
  } finally {
    rmSync(store, { recursive: true, force: true });
  }
}

function addressOf(target: string): Address {
  const [, url = "", ref] = /^git\+([^#]*)(?:#(.+)?)?$/is.exec(target) ?? [];
  if (!PROTOCOLS.some((protocol) => url.startsWith(`${protocol}://`)) || !URL.canParse(url))
    throw new Error("write it as git+https://HOST/PATH, git+ssh://USER@HOST/PATH or git+file:///PATH");
  if (ref !== undefined && /^[-+]|[\s:*^~?[\\]/.test(ref))
    throw new Error("what follows # is no branch, tag or commit");
  const name = new URL(url).pathname.replace(/\/?(?:\.git)?\/*$/, "").replace(/.*\//, "");
  return { url, ref: ref ?? "HEAD", name: name || "repository" };
}

function gitIn(store: string): Git {
  const env = {
    ...gitEnvironment(),
    GIT_ALLOW_PROTOCOL: PROTOCOLS.join(":"),
    GIT_TERMINAL_PROMPT: "0",
    // A local repository that lacks objects would fetch them as its own config says.
    GIT_NO_LAZY_FETCH: "1",
    LC_ALL: "C",
  };
  const settings = [...NO_HOOKS, "-c", "gc.auto=0", "-c", "maintenance.auto=false"];
  return (args, input) => {
    const options = { env, input, maxBuffer: 2 * MOST_BYTES, timeout: MOST_MINUTES * 60_000 };
    const all = [`--git-dir=${store}`, ...settings, ...args];
    const { status, stdout, stderr, error } = spawnSync("git", all, options);
    const code = error && "code" in error ? error.code : undefined;
    if (code === "ENOENT") throw new Error("git is not installed, or not on PATH");
    if (code === "ETIMEDOUT") throw new Error(`git did not finish in ${MOST_MINUTES} minutes`);
    if (error) throw error;
    if (status !== 0) throw new Error(complaintIn(stderr.toString()));
    return stdout;
  };
}

function complaintIn(stderr: string): string {
  const missing = /couldn't find remote ref (.*)/.exec(stderr)?.[1];
  if (missing === "HEAD") return "it has no commit on its default branch";
  if (missing !== undefined) return `it has no branch or tag "${missing}" (a commit needs its full id)`;
  const [first = "git failed"] = stderr.split("\n").filter((line) => line.trim() !== "" && !/^warning:/i.test(line));
  return first
    .replace(/^(?:fatal|error): /, "")
    .trim()
    .replace(/\.$/, "");
}
