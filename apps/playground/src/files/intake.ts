import { isArchiveName } from "@skillcheck/archive";
import { figure, messageOf, NEVER_SEARCHED, plural, SkillcheckError } from "@skillcheck/core";
import type { Source } from "./source.js";

const MAX_FILES = 20_000;
const MAX_MEBIBYTES = 256;
/** No rule looks inside these, but the security scan must know that they are there. */
const UNOPENED = NEVER_SEARCHED;

/** Files that have been named but not yet read. */
class Listing {
  readonly files = new Map<string, File>();
  readonly folders = new Set<string>();
  #bytes = 0;

  add(path: string, file: File): void {
    this.files.set(path, file);
    this.#bytes += file.size;
    if (this.files.size > MAX_FILES) throw tooMuch(`${figure(MAX_FILES)} files`);
    if (this.#bytes > MAX_MEBIBYTES * 2 ** 20) throw tooMuch(`${MAX_MEBIBYTES} MiB`);
  }
}

function tooMuch(limit: string): Error {
  return new SkillcheckError(`That is more than the playground's limit of ${limit}. Choose a folder further down.`);
}

/** What a file picker gave: some files, or all the files of a folder. */
export async function sourceOfPicked(picked: readonly File[]): Promise<Source> {
  const listing = new Listing();
  for (const file of picked) {
    const steps = (file.webkitRelativePath || file.name).split("/");
    const unopened = steps.slice(0, -1).findIndex((step) => UNOPENED.has(step));
    if (unopened === -1) listing.add(steps.join("/"), file);
    else listing.folders.add(steps.slice(0, unopened + 1).join("/"));
  }
  return sourceOf(listing);
}

/** Call it during the drop event, after which the browser withdraws the items. */
export async function sourceOfDropped({ items, files }: DataTransfer): Promise<Source> {
  const entries = [...items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  // What is dragged from another program may be a file that has no place on a disk.
  if (entries.length === 0) return sourceOfPicked([...files]);
  const listing = new Listing();
  for (const entry of entries) await walk(entry, listing);
  return sourceOf(listing);
}

async function walk(entry: FileSystemEntry, listing: Listing): Promise<void> {
  const path = entry.fullPath.slice(1);
  if (entry.isFile) {
    const file = new Promise<File>((resolve, reject) => (entry as FileSystemFileEntry).file(resolve, reject));
    return listing.add(path, await reading(path, file));
  }
  listing.folders.add(path);
  if (UNOPENED.has(entry.name)) return;
  const reader = (entry as FileSystemDirectoryEntry).createReader();
  const nextBatch = (): Promise<FileSystemEntry[]> =>
    reading(path, new Promise((resolve, reject) => reader.readEntries(resolve, reject)));
  for (let batch = await nextBatch(); batch.length > 0; batch = await nextBatch()) {
    await Promise.all(batch.map((child) => walk(child, listing)));
  }
}

async function sourceOf({ files: listed, folders }: Listing): Promise<Source> {
  const files = new Map<string, Uint8Array>();
  for (const [path, file] of listed) files.set(path, new Uint8Array(await reading(path, file.arrayBuffer())));

  const tops = new Set([...files.keys(), ...folders].map((path) => path.split("/", 1)[0] ?? path));
  const [top] = tops;
  if (top === undefined) throw new SkillcheckError("There is nothing to open: the folder holds no files.");
  const name = tops.size === 1 ? top : plural(tops.size, "item");
  const bytes = tops.size === 1 ? files.get(top) : undefined;
  if (!bytes) return { kind: "folder", name, isOneFolder: tops.size === 1, files, folders: [...folders] };
  if (isArchiveName(name)) return { kind: "archive", name, bytes };
  if (/\.(?:md|markdown)$/i.test(name)) return { kind: "text", name, bytes };
  throw new SkillcheckError(`Cannot open ${name}: it is not a SKILL.md, a folder, or a .zip, .skill or .tgz archive.`);
}

async function reading<T>(path: string, attempt: Promise<T>): Promise<T> {
  try {
    return await attempt;
  } catch (error) {
    throw new SkillcheckError(`Cannot read ${path}: ${messageOf(error)}`, { cause: error });
  }
}
