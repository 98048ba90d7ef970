import { ancestorsOf, joinPath, nameOf, parentOf, type RefusedEntry } from "@skillcheck/core";
import type { ArchiveEntry } from "./entry.js";
import { isFinderData } from "./finder-data.js";
import type { EntryReader } from "./inflate.js";
import { ARCHIVE_LIMITS } from "./limits.js";

/** An archive's entries as they would be laid out once unpacked, by absolute path. */
interface Arrangement {
  /** Files and links. */
  readonly files: ReadonlyMap<string, ArchiveEntry>;
  /** The names in each folder. */
  readonly folders: ReadonlyMap<string, ReadonlySet<string>>;
  readonly refused: readonly RefusedEntry[];
}

/** Some Windows tools write backslashes, and every tool there takes them as separators. */
const withSlashes = (name: string): string => name.replaceAll("\\", "/");

export function arrange(entries: readonly ArchiveEntry[], read: EntryReader): Arrangement {
  const files = new Map<string, ArchiveEntry>();
  const folders = new Map([["/", new Set<string>()]]);
  const refused: RefusedEntry[] = [];
  const refuse = ({ name }: ArchiveEntry, reason: string): unknown => refused.push({ name, reason });

  function place(path: string): void {
    for (let child = path; child !== "/"; child = parentOf(child)) {
      const siblings = folders.get(parentOf(child));
      if (siblings) return void siblings.add(nameOf(child));
      folders.set(parentOf(child), new Set([nameOf(child)]));
    }
  }

  for (const entry of entries) {
    const name = withSlashes(entry.name);
    const fault = entry.fault ?? faultOf(name);
    const path = fault === undefined ? joinPath("/", name) : "/";
    const earlier = files.get(path);
    if (fault !== undefined) refuse(entry, fault);
    else if (isFinderData(entry, read)) continue;
    else if (name.endsWith("/") || path === "/") {
      if (!folders.has(path)) folders.set(path, new Set());
      place(path);
    } else {
      if (earlier && !isCopy(earlier, entry)) refuse(earlier, "a later entry has the same name and other content");
      files.set(path, entry);
    }
  }

  // Unpacked, such an entry would be written wherever the link leads.
  const isBelowFile = (path: string): boolean => ancestorsOf(parentOf(path)).some((above) => files.has(above));
  for (const [path, entry] of [...files].filter(([path]) => isBelowFile(path))) {
    refuse(entry, "it lies below a link or a file");
    files.delete(path);
  }
  for (const path of files.keys()) place(path);
  return { files, folders, refused };
}

function faultOf(name: string): string | undefined {
  if (/^(?:\/|[a-z]:)/i.test(name)) return "its path is absolute";
  if (name.includes("\0")) return "its name holds a NUL character";
  if (name.length > ARCHIVE_LIMITS.nameLength) return `its name is over ${ARCHIVE_LIMITS.nameLength} characters long`;
  const steps = name.split("/");
  if (steps.includes("..")) return "its path climbs out of the archive";
  return steps.length > ARCHIVE_LIMITS.folderDepth
    ? `it is over ${ARCHIVE_LIMITS.folderDepth} folders deep`
    : undefined;
}

function isCopy(a: ArchiveEntry, b: ArchiveEntry): boolean {
  const isAlike = a.isLink === b.isLink && a.method === b.method && a.data.length === b.data.length;
  return isAlike && (a.data.byteOffset === b.data.byteOffset || a.data.every((byte, at) => byte === b.data[at]));
}
