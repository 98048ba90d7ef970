import { nameOf, parentOf } from "@skillcheck/core";
import { treePath } from "./paths.js";

const NEVER_WATCHED = new Set([".git", "node_modules"]);

export interface WatchOptions {
  /** Files, and folders to watch to any depth. */
  readonly paths: readonly string[];
  /** Folders of which only the files directly inside are watched. */
  readonly shallow: readonly string[];
  readonly ignores: (path: string, isFolder: boolean) => boolean;
  readonly onChange: (path: string) => void;
  readonly onError: (error: unknown) => void;
}

/** Reports each file that is added, changed or removed. Resolves once watching has begun, with the means to stop it. */
export async function watchFiles({
  paths,
  shallow,
  ignores,
  onChange,
  onError,
}: WatchOptions): Promise<() => Promise<void>> {
  const { watch } = await import("chokidar");
  const deep = watch([...paths], {
    ignoreInitial: true,
    ignorePermissionErrors: true,
    ignored(given, stats) {
      const path = treePath(given);
      if (paths.includes(path) || !stats) return false;
      // Opening a pipe or a device to watch it could wait for ever.
      const isSpecial = !stats.isFile() && !stats.isDirectory() && !stats.isSymbolicLink();
      return isSpecial || NEVER_WATCHED.has(nameOf(path)) || ignores(path, stats.isDirectory());
    },
  });
  const flat = watch([...shallow], {
    ignoreInitial: true,
    ignorePermissionErrors: true,
    depth: 0,
    ignored: (path, stats) =>
      stats?.isFile() === false && !shallow.includes(treePath(path)) && shallow.includes(parentOf(treePath(path))),
  });

  const watchers = [deep, flat];
  for (const watcher of watchers) {
    watcher.on("error", onError).on("all", (event, path) => {
      if (event !== "addDir") onChange(treePath(path));
    });
  }
  await Promise.all(watchers.map((watcher) => new Promise<void>((resolve) => void watcher.once("ready", resolve))));
  return async () => {
    await Promise.all(watchers.map((watcher) => watcher.close()));
  };
}
