import { byName, type FileTree, type TreeEntry } from "./file-tree.js";
import { MAX_LINK_HOPS } from "./links.js";
import { joinPath, nameOf, parentOf } from "./paths.js";

/** Text, bytes, or a symbolic link. */
export type MemoryFile = string | Uint8Array | { readonly link: string };
export type MemoryFiles = Readonly<Record<string, MemoryFile>>;

/** Files held in memory, by path. They sit below `/`, and reports name them as they were given. */
export function memoryTree(files: MemoryFiles): FileTree {
  const contents = new Map<string, Uint8Array>();
  const links = new Map<string, string>();
  const folders = new Map<string, Set<string>>([["/", new Set()]]);
  for (const [name, file] of Object.entries(files)) {
    const path = joinPath("/", name);
    if (typeof file === "string") contents.set(path, new TextEncoder().encode(file));
    else if ("link" in file) links.set(path, joinPath(file.link.startsWith("/") ? "/" : parentOf(path), file.link));
    else contents.set(path, file);
    for (let child = path; child !== "/"; child = parentOf(child)) {
      folders.set(parentOf(child), (folders.get(parentOf(child)) ?? new Set<string>()).add(nameOf(child)));
    }
  }

  function follow(path: string, hops = { left: MAX_LINK_HOPS }): string | undefined {
    if (contents.has(path) || folders.has(path)) return path;
    const parent = follow(parentOf(path), hops);
    if (parent === undefined) return undefined;
    const direct = joinPath(parent, nameOf(path));
    const target = links.get(direct);
    if (target !== undefined) return hops.left-- > 0 ? follow(target, hops) : undefined;
    return contents.has(direct) || folders.has(direct) ? direct : undefined;
  }

  function lookUp<T>(table: ReadonlyMap<string, T>, path: string): T {
    const found = table.get(follow(path) ?? "");
    if (found === undefined) throw new Error("no such file or folder");
    return found;
  }

  function entryOf(folder: string, name: string): TreeEntry {
    const path = joinPath(follow(folder) ?? folder, name);
    const real = follow(path);
    const type = real === undefined ? "dangling" : folders.has(real) ? "folder" : "file";
    return { name, type, isLink: links.has(path) };
  }

  return {
    list: (folder) => [...lookUp(folders, folder)].map((name) => entryOf(folder, name)).sort(byName),
    size: (file) => lookUp(contents, file).length,
    read: (file, maxBytes) => lookUp(contents, file).subarray(0, maxBytes),
    realPath: (path) => follow(path),
    linkTarget: (path) => links.get(path),
    display: (path) => path.slice(1) || ".",
  };
}
