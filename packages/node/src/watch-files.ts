import { existsSync, statSync } from "node:fs";
import { joinPath, nameOf, NEVER_SEARCHED, parentOf } from "@skillcheck/core";
import type { ChokidarOptions, FSWatcher } from "chokidar";
import { treePath } from "./paths.js";

/** No event tells that a folder above a watched path was swapped, or that a missing path is back. */
const POLL_MS = 300;

export interface WatchOptions {
  /** Files, and folders to watch to any depth. They need not exist. */
  readonly paths: readonly string[];
  /** Folders of which only the files directly inside are watched. */
  readonly shallow: readonly string[];
  readonly ignores: (path: string, isFolder: boolean) => boolean;
  readonly onChange: (path: string) => void;
  readonly onError: (error: unknown) => void;
  /** A given path came or went, or a folder was swapped for another. Changes there are missed until a new watch starts. */
  readonly onReplaced?: () => void;
  /** Ends the wait for watching to begin. */
  readonly signal?: AbortSignal;
}

/** Reports each file that is added, changed or removed. Resolves once watching has begun, with the means to stop it. */
export async function watchFiles(options: WatchOptions): Promise<() => Promise<void>> {
  const { paths, shallow, onChange, onError, onReplaced, signal } = options;
  const identities = new Map([...paths, ...shallow].map((path) => [path, identityOf(path)]));
  const given = [...identities.keys()];
  const watchers = await watchersOf(options);

  function remember(folder: string): void {
    if (!identities.has(folder)) identities.set(folder, identityOf(folder));
  }

  let endWait: () => void = () => undefined;
  function verify(path: string): void {
    if (!identities.has(path) || identities.get(path) === identityOf(path)) return;
    onReplaced?.();
    // A watcher is never ready if its path goes while it starts.
    endWait();
  }
  const poll = setInterval(() => given.forEach(verify), POLL_MS);

  for (const watcher of watchers) {
    watcher.on("error", onError).on("all", (event, path) => {
      if (event === "addDir") remember(treePath(path));
      else onChange(treePath(path));
    });
    // The system keeps watching a folder that was swapped for another of the same name, and chokidar reports no change.
    watcher.on("raw", (event, name, details) => {
      const { watchedPath } = details as { watchedPath?: string };
      const path = event === "rename" && watchedPath && name ? joinPath(treePath(watchedPath), name) : undefined;
      if (path !== undefined && existsSync(path)) verify(path);
    });
  }
  await new Promise<void>((resolve) => {
    endWait = resolve;
    if (signal?.aborted) resolve();
    signal?.addEventListener("abort", endWait);
    void Promise.all(watchers.map((it) => new Promise<void>((ready) => void it.once("ready", ready)))).then(endWait);
  });
  signal?.removeEventListener("abort", endWait);
  for (const folder of watchers.flatMap((watcher) => Object.keys(watcher.getWatched()))) remember(treePath(folder));

  return async () => {
    clearInterval(poll);
    await Promise.all(watchers.map((watcher) => watcher.close()));
  };
}

/** Tells one file or folder from another at the same path. The birth time is included because inodes are reused. */
function identityOf(path: string): string | undefined {
  try {
    const { dev, ino, birthtimeMs } = statSync(path);
    return `${dev}:${ino}:${birthtimeMs}`;
  } catch {
    return undefined;
  }
}

async function watchersOf({ paths, shallow, ignores }: WatchOptions): Promise<FSWatcher[]> {
  const { watch } = await import("chokidar");
  function watcherOf(wanted: readonly string[], options: ChokidarOptions): FSWatcher[] {
    const present = wanted.filter((path) => existsSync(path));
    return present.length > 0
      ? [watch(present, { ignoreInitial: true, ignorePermissionErrors: true, ...options })]
      : [];
  }
  const deep = watcherOf(paths, {
    ignored(given, stats) {
      const path = treePath(given);
      if (paths.includes(path) || !stats) return false;
      // Opening a pipe or a device to watch it could wait for ever.
      const isSpecial = !stats.isFile() && !stats.isDirectory() && !stats.isSymbolicLink();
      return isSpecial || NEVER_SEARCHED.has(nameOf(path)) || ignores(path, stats.isDirectory());
    },
  });
  const flat = watcherOf(shallow, {
    depth: 0,
    ignored: (path, stats) =>
      stats?.isFile() === false && !shallow.includes(treePath(path)) && shallow.includes(parentOf(treePath(path))),
  });
  return [...deep, ...flat];
}
