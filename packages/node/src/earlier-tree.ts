import {
  ancestorsOf,
  byName,
  entriesOf,
  joinPath,
  MAX_LINK_HOPS,
  nameOf,
  parentOf,
  type FileTree,
  type TreeEntry,
} from "@skillcheck/core";
import type { Change } from "./git/changes.js";
import { treePath } from "./paths.js";

type Type = "file" | "folder" | "other";

/** The disk as it was before some changes. A submodule whose files are unknown is a folder that cannot be listed. */
export function earlierTree(disk: FileTree, changes: readonly Change[]): FileTree {
  const changed = new Map(changes.map(({ path, earlier }) => [path, earlier]));
  const aroundChanges = new Set(changes.flatMap(({ path }) => ancestorsOf(parentOf(path))));
  /** For each folder, the names that lead to what was changed or deleted. */
  const restored = new Map<string, Set<string>>();
  for (const path of changes.flatMap((change) => (change.earlier ? ancestorsOf(change.path).slice(0, -1) : [])))
    restored.set(parentOf(path), (restored.get(parentOf(path)) ?? new Set<string>()).add(nameOf(path)));
  const contents = new Map<string, Uint8Array>();
  const listings = new Map<string, readonly TreeEntry[]>();

  function contentOf(real: string): Uint8Array | undefined {
    const content = contents.get(real) ?? changed.get(real)?.read();
    if (content) contents.set(real, content);
    return content;
  }

  /** Where a link pointed, or undefined if the path was no link. The path's folders must hold no links. */
  function targetOf(path: string): string | undefined {
    if (changed.get(path)?.type === "link") return treePath(parentOf(path), new TextDecoder().decode(contentOf(path)));
    return changed.has(path) || restored.has(path) ? undefined : disk.linkTarget?.(path);
  }

  /** Undefined where nothing was. A folder that holds only new files was not there. */
  function typeOf(real: string): Type | undefined {
    if (restored.has(real) || changed.get(real)?.type === "submodule") return "folder";
    if (changed.has(real)) return changed.get(real) && "file";
    if (aroundChanges.has(real)) return list(real).length > 0 ? "folder" : undefined;
    const type = entriesOf(disk, parentOf(real)).find(({ name }) => name === nameOf(real))?.type;
    return type === "dangling" ? undefined : type;
  }

  function follow(path: string, hops = { left: MAX_LINK_HOPS }): string | undefined {
    if (parentOf(path) === path) return path;
    const parent = follow(parentOf(path), hops);
    if (parent === undefined) return undefined;
    const direct = joinPath(parent, nameOf(path));
    const target = targetOf(direct);
    if (target !== undefined) return hops.left-- > 0 ? follow(target, hops) : undefined;
    return changed.has(direct) || !aroundChanges.has(direct) ? typeOf(direct) && direct : direct;
  }

  function realPathOf(path: string): string {
    const real = follow(path);
    if (real === undefined) throw new Error("no such file or folder");
    return real;
  }

  function entryOf(folder: string, name: string): TreeEntry[] {
    const path = joinPath(folder, name);
    if (targetOf(path) === undefined) {
      const type = typeOf(path);
      return type ? [{ name, type, isLink: false }] : [];
    }
    const real = follow(path);
    const type = real === undefined ? undefined : aroundChanges.has(real) ? "folder" : typeOf(real);
    return [{ name, type: type ?? "dangling", isLink: true }];
  }

  function list(real: string): readonly TreeEntry[] {
    const known = listings.get(real);
    if (known) return known;
    if (changed.get(real)?.type === "submodule") throw new Error("it was a submodule");
    const present = restored.has(real) ? entriesOf(disk, real) : disk.list(real);
    const names = new Set([...present.map(({ name }) => name), ...(restored.get(real) ?? [])]);
    const entries = [...names].flatMap((name) => entryOf(real, name)).sort(byName);
    listings.set(real, entries);
    return entries;
  }

  return {
    list: (folder) => list(realPathOf(folder)),
    size: (file) => contentOf(realPathOf(file))?.length ?? disk.size(realPathOf(file)),
    read: (file, maxBytes) =>
      contentOf(realPathOf(file))?.subarray(0, maxBytes) ?? disk.read(realPathOf(file), maxBytes),
    realPath: (path) => follow(path),
    linkTarget: (path) => targetOf(joinPath(follow(parentOf(path)) ?? parentOf(path), nameOf(path))),
    isExecutable(file) {
      const real = follow(file) ?? file;
      return changed.has(real) ? changed.get(real)?.type === "program" : disk.isExecutable?.(real);
    },
    display: (path) => disk.display(path),
  };
}
