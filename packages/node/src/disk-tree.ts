import {
  closeSync,
  constants,
  fstatSync,
  openSync,
  readdirSync,
  readlinkSync,
  readSync,
  realpathSync,
  statSync,
  type Dirent,
  type Stats,
} from "node:fs";
import {
  byName,
  entryIn,
  joinPath,
  nameOf,
  parentOf,
  relativePath,
  type FileTree,
  type TreeEntry,
} from "@skillcheck/core";
import { causeOf } from "./file-errors.js";
import { treePath } from "./paths.js";

/** The disk. Listings are kept, so take a new tree for each run. Reports name paths relative to `cwd`. */
export function diskTree(cwd: string = process.cwd()): FileTree {
  const base = treePath(cwd);
  const listings = new Map<string, readonly TreeEntry[]>();
  const realFolders = new Map<string, string | undefined>();

  /** The system would look at each step of the path again. A listing that has been read tells what is no link. */
  function realPath(path: string): string | undefined {
    const [folder, name] = [parentOf(path), nameOf(path)];
    const entry = listings.has(folder) ? entryIn(tree, folder, name) : undefined;
    if (!entry || entry.isLink) return realPathOnDisk(path);
    if (!realFolders.has(folder)) realFolders.set(folder, realPath(folder));
    const realFolder = realFolders.get(folder);
    return realFolder === folder ? path : realFolder && joinPath(realFolder, name);
  }

  const tree: FileTree = {
    list(folder) {
      let entries = listings.get(folder);
      if (!entries) listings.set(folder, (entries = withPlainCause(() => listFolder(folder))));
      return entries;
    },
    size: (file) => withPlainCause(() => statSync(file).size),
    read: (file, maxBytes) => withPlainCause(() => readStart(file, maxBytes)),
    realPath,
    linkTarget(path) {
      try {
        return treePath(parentOf(path), readlinkSync(path));
      } catch {
        return undefined;
      }
    },
    isExecutable(file) {
      try {
        return process.platform === "win32" ? undefined : (statSync(file).mode & constants.S_IXUSR) !== 0;
      } catch {
        return undefined;
      }
    },
    display(path) {
      const isOnOtherDrive = path.split("/", 1)[0] !== base.split("/", 1)[0];
      return isOnOtherDrive ? path : relativePath(base, path) || ".";
    },
  };
  return tree;
}

function withPlainCause<T>(act: () => T): T {
  try {
    return act();
  } catch (error) {
    throw new Error(causeOf(error), { cause: error });
  }
}

function realPathOnDisk(path: string): string | undefined {
  try {
    return treePath(realpathSync.native(path));
  } catch {
    return undefined;
  }
}

function listFolder(folder: string): TreeEntry[] {
  return readdirSync(folder, { withFileTypes: true })
    .map((entry) => {
      const isLink = entry.isSymbolicLink();
      return { name: entry.name, isLink, type: isLink ? targetType(joinPath(folder, entry.name)) : typeOf(entry) };
    })
    .sort(byName);
}

function typeOf(entry: Dirent | Stats): TreeEntry["type"] {
  return entry.isFile() ? "file" : entry.isDirectory() ? "folder" : "other";
}

function targetType(link: string): TreeEntry["type"] {
  try {
    return typeOf(statSync(link));
  } catch {
    return "dangling";
  }
}

function readStart(file: string, maxBytes: number): Uint8Array {
  // Without O_NONBLOCK, opening a named pipe would wait for a writer for ever.
  const descriptor = openSync(file, constants.O_RDONLY | constants.O_NONBLOCK);
  try {
    const stats = fstatSync(descriptor);
    if (!stats.isFile()) throw new Error("not a regular file");
    const bytes = Buffer.allocUnsafe(Math.min(stats.size, maxBytes));
    let filled = 0;
    for (let count = 1; count > 0 && filled < bytes.length; filled += count) {
      count = readSync(descriptor, bytes, filled, bytes.length - filled, null);
    }
    return new Uint8Array(bytes.buffer, bytes.byteOffset, filled);
  } finally {
    closeSync(descriptor);
  }
}
