import {
  byName,
  joinPath,
  messageOf,
  parentOf,
  SkillcheckError,
  type FileTree,
  type TreeEntry,
} from "@skillcheck/core";
import { arrange } from "./arrange.js";
import type { ArchiveEntry } from "./entry.js";
import { barrierOf, entryReader } from "./inflate.js";
import { ARCHIVE_LIMITS } from "./limits.js";
import { isGzip, tarballEntries } from "./tarball.js";
import { zipEntries } from "./zip.js";

/** The real path given to anything outside the archive. It is inside no folder of the tree. */
const OUTSIDE = "..";
const MAX_LINK_HOPS = 16;
const OWNER_MAY_RUN = 0o100;

const isTarballName = (name: string): boolean => /\.(?:tgz|tar\.gz)$/i.test(name);

export function isArchiveName(name: string): boolean {
  return /\.(?:zip|skill)$/i.test(name) || isTarballName(name);
}

/** Opens an archive that is a file of another tree. */
export function openArchive(tree: FileTree, file: string): FileTree {
  const label = tree.display(file);
  const bytes = opening(label, () => {
    if (tree.size(file) <= ARCHIVE_LIMITS.fileBytes) return tree.read(file, ARCHIVE_LIMITS.fileBytes);
    throw new Error(`it is larger than the limit of ${ARCHIVE_LIMITS.fileBytes / 2 ** 20} MiB`);
  });
  return archiveTree(bytes, label);
}

/** The content of a zip or a gzipped tarball, below `/`. Reports name its paths below `label`. Nothing of a zip is inflated until it is read. */
export function archiveTree(bytes: Uint8Array, label: string): FileTree {
  const read = entryReader();
  const format = isGzip(bytes) || isTarballName(label) ? "tarball" : "zip";
  const entriesIn = format === "zip" ? zipEntries : tarballEntries;
  const { files, folders, refused } = opening(label, () => arrange(readable(entriesIn(bytes)), read));
  const targets = new Map<ArchiveEntry, string>();

  function targetOf(link: ArchiveEntry): string {
    try {
      if (!targets.has(link)) targets.set(link, new TextDecoder().decode(read(link, ARCHIVE_LIMITS.nameLength)));
    } catch {
      targets.set(link, "/");
    }
    return targets.get(link) ?? "/";
  }

  function realPath(path: string): string | undefined {
    const steps = path.split("/").reverse();
    let [real, hops] = ["/", 0];
    for (let step = steps.pop(); step !== undefined; step = steps.pop()) {
      if (step === ".." && real === "/") return OUTSIDE;
      real = joinPath(real, step);
      const entry = files.get(real);
      if (!entry && !folders.has(real)) return undefined;
      if (!entry?.isLink) continue;
      const target = targetOf(entry).replaceAll("\\", "/");
      if (/^(?:\/|[a-z]:)/i.test(target)) return OUTSIDE;
      if (++hops > MAX_LINK_HOPS) return undefined;
      steps.push(...target.split("/").reverse());
      real = parentOf(real);
    }
    return real;
  }

  function lookUp<T>(table: ReadonlyMap<string, T>, path: string): T {
    const real = realPath(path);
    const found = table.get(real ?? "");
    if (found !== undefined) return found;
    throw new Error(real === OUTSIDE ? "it is a link that leads out of the archive" : "no such file or folder");
  }

  function entryOf(folder: string, name: string): TreeEntry {
    const path = joinPath(folder, name);
    const isLink = files.get(path)?.isLink ?? false;
    const real = isLink ? (realPath(path) ?? OUTSIDE) : path;
    return { name, isLink, type: files.has(real) ? "file" : folders.has(real) ? "folder" : "dangling" };
  }

  const listings = new Map<string, readonly TreeEntry[]>();
  return {
    list(folder) {
      const real = realPath(folder) ?? folder;
      const listing =
        listings.get(real) ?? [...lookUp(folders, folder)].map((name) => entryOf(real, name)).sort(byName);
      listings.set(real, listing);
      return listing;
    },
    size: (file) => lookUp(files, file).size,
    read: (file, maxBytes) => read(lookUp(files, file), maxBytes),
    realPath,
    isExecutable(file) {
      const mode = files.get(realPath(file) ?? "")?.mode;
      return mode === undefined ? undefined : (mode & OWNER_MAY_RUN) !== 0;
    },
    display: (path) => (path === "/" ? label : label + path),
    refused,
    archive: { format, hasBackslashes: [...files.values()].some(({ name }) => name.includes("\\")) },
  };
}

/** A single unreadable entry is reported as a finding. If no entry is readable, the whole archive is refused. */
function readable(entries: ArchiveEntry[]): ArchiveEntry[] {
  const barriers = entries.filter(({ size }) => size > 0).map(barrierOf);
  if (barriers.length > 0 && !barriers.includes(undefined)) throw new Error(barriers[0]);
  return entries;
}

function opening<T>(label: string, act: () => T): T {
  try {
    return act();
  } catch (error) {
    throw new SkillcheckError(`Cannot open ${label}: ${messageOf(error)}.`, { cause: error });
  }
}
