import { spawnSync } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { memoryTree, SkillcheckError, type FileTree, type MemoryFile, type RefusedEntry } from "@skillcheck/core";
import { causeOf } from "./file-errors.js";
import { gitEnvironment, NO_HOOKS } from "./run-git.js";

const PROTOCOLS = ["https", "http", "ssh", "git", "file"];
const MOST_BYTES = 512 * 1024 * 1024;
const MOST_MINUTES = 5;
const EXECUTABLE_MODE = "100755";
const [LINK_MODE, SUBMODULE_MODE] = ["120000", "160000"];
const LFS_POINTER = "version https://git-lfs.github.com/spec/";
const MEDIA = /\.(?:png|jpe?g|gif|webp|ico|[ot]tf|woff2?|mp[34]|wav)$/i;

interface Address {
  readonly url: string;
  readonly ref: string;
  /** The folder that a clone would get. */
  readonly name: string;
}

interface Entry {
  readonly mode: string;
  readonly id: string;
  readonly size: number;
  readonly path: string;
}

type Git = (args: readonly string[], input?: string) => Buffer;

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
      tree: treeOf(git, commit, name),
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

function entriesAt(git: Git, commit: string): Entry[] {
  const lines = git(["ls-tree", "-r", "-z", "--long", commit]).toString().split("\0").filter(Boolean);
  return lines.map((line) => {
    const tab = line.indexOf("\t");
    const [mode = "", , id = "", size] = line.slice(0, tab).split(/ +/);
    return { mode, id, size: Number(size) || 0, path: line.slice(tab + 1) };
  });
}

function treeOf(git: Git, commit: string, name: string): FileTree {
  const entries = entriesAt(git, commit);
  const blobs = entries.filter(({ mode }) => mode !== SUBMODULE_MODE);
  if (blobs.reduce((sum, { size }) => sum + size, 0) > MOST_BYTES)
    throw new Error(`its files are larger than the limit of ${MOST_BYTES / 2 ** 20} MiB`);
  const output = git(["cat-file", "--batch"], blobs.map(({ id }) => `${id}\n`).join(""));

  // A clone has this folder, and the rules know a repository's root by it.
  const files = new Map<string, MemoryFile>([[`/${name}/.git/HEAD`, `${commit}\n`]]);
  const absent = new Map<string, string>();
  const refused: RefusedEntry[] = [];
  let offset = 0;
  for (const { mode, size, path } of entries) {
    const place = `/${name}/${path}`;
    const start = output.indexOf("\n", offset) + 1;
    const content = output.subarray(start, start + size);
    if (mode !== SUBMODULE_MODE) offset = start + size + 1;
    if (path.split(/[/\\]/).some((step) => /^(?:\.{0,2}|\.git)$/i.test(step)))
      refused.push({ name: path, reason: "its path leaves the repository's files" });
    else if (files.has(place)) refused.push({ name: path, reason: "another entry has the same name" });
    else files.set(place, mode === LINK_MODE ? { link: content.toString() } : new Uint8Array(content));
    if (mode === SUBMODULE_MODE) absent.set(place, "it is a submodule, which is not fetched");
    else if (content.toString("utf8", 0, LFS_POINTER.length) === LFS_POINTER && !MEDIA.test(path))
      absent.set(place, "it is kept in Git LFS, which is not fetched");
  }

  const tree = memoryTree(Object.fromEntries(files));
  const programs = new Set(blobs.flatMap(({ mode, path }) => (mode === EXECUTABLE_MODE ? `/${name}/${path}` : [])));
  return {
    ...tree,
    read(file, maxBytes) {
      const cause = absent.get(tree.realPath(file) ?? file);
      if (cause !== undefined) throw new Error(cause);
      return tree.read(file, maxBytes);
    },
    isExecutable: (file) => programs.has(tree.realPath(file) ?? file),
    display: (path) => `${name}@${commit.slice(0, 7)}${path.slice(name.length + 1)}`,
    refused,
  };
}
