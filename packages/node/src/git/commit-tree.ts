import { memoryTree, type FileTree, type MemoryFile, type RefusedEntry } from "@skillcheck/core";
import { ENTRY_TYPES, type EntryType } from "./entry-types.js";

export const MOST_BYTES = 512 * 1024 * 1024;

const LFS_POINTER = "version https://git-lfs.github.com/spec/";

const MEDIA = /\.(?:png|jpe?g|gif|webp|ico|[ot]tf|woff2?|mp[34]|wav)$/i;

interface Entry {
  readonly type: EntryType | undefined;
  readonly id: string;
  readonly size: number;
  readonly path: string;
}

/** Runs Git on one repository. It returns the output, and throws if Git fails. */
export type Git = (args: readonly string[], input?: string) => Buffer;

function entriesAt(git: Git, commit: string): Entry[] {
  const lines = git(["ls-tree", "-r", "-z", "--long", commit]).toString().split("\0").filter(Boolean);
  return lines.map((line) => {
    const tab = line.indexOf("\t");
    const [mode = "", , id = "", size] = line.slice(0, tab).split(/ +/);
    return { type: ENTRY_TYPES[mode], id, size: Number(size) || 0, path: line.slice(tab + 1) };
  });
}

/** The files of a commit, in memory, below `/NAME`. */
export function commitTree(git: Git, commit: string, name: string): FileTree {
  const entries = entriesAt(git, commit);
  const blobs = entries.filter(({ type }) => type !== "submodule");
  if (blobs.reduce((sum, { size }) => sum + size, 0) > MOST_BYTES)
    throw new Error(`its files are larger than the limit of ${MOST_BYTES / 2 ** 20} MiB`);
  const output = git(["cat-file", "--batch"], blobs.map(({ id }) => `${id}\n`).join(""));

  // A clone has this folder, and the rules know a repository's root by it.
  const files = new Map<string, MemoryFile>([[`/${name}/.git/HEAD`, `${commit}\n`]]);
  const absent = new Map<string, string>();
  const refused: RefusedEntry[] = [];
  let offset = 0;
  for (const { type, size, path } of entries) {
    const place = `/${name}/${path}`;
    const start = output.indexOf("\n", offset) + 1;
    const content = output.subarray(start, start + size);
    if (type !== "submodule") offset = start + size + 1;
    if (path.split(/[/\\]/).some((step) => /^(?:\.{0,2}|\.git)$/i.test(step)))
      refused.push({ name: path, reason: "its path leaves the repository's files" });
    else if (files.has(place)) refused.push({ name: path, reason: "another entry has the same name" });
    else files.set(place, type === "link" ? { link: content.toString() } : new Uint8Array(content));
    if (type === "submodule") absent.set(place, "it is a submodule, which is not fetched");
    else if (content.toString("utf8", 0, LFS_POINTER.length) === LFS_POINTER && !MEDIA.test(path))
      absent.set(place, "it is kept in Git LFS, which is not fetched");
  }

  const tree = memoryTree(Object.fromEntries(files));
  const programs = new Set(blobs.flatMap(({ type, path }) => (type === "program" ? `/${name}/${path}` : [])));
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
