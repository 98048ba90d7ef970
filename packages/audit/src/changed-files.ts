import {
  entriesOf,
  isWithin,
  joinPath,
  relativePath,
  type FileChanges,
  type FileTree,
  type SkillSource,
} from "@skillcheck/core";

/** A version's files, by the path under which they are compared. Each gives its content when asked. */
export type Contents = ReadonlyMap<string, () => Uint8Array | string>;

export function contentOf(tree: FileTree, path: string): () => Uint8Array | string {
  return () => {
    try {
      return tree.read(path, Number.MAX_SAFE_INTEGER);
    } catch {
      // What cannot be read cannot be called unchanged.
      return "";
    }
  };
}

/** All that a skill's folder holds, whatever the scan's limits. A link's content is the place that it leads to. */
export function contentsOf({ tree, layout, folder, fileName }: SkillSource): Contents {
  if (layout !== "folder") return new Map([[fileName, contentOf(tree, joinPath(folder, fileName))]]);
  const real = tree.realPath(folder) ?? folder;
  function linkOf(path: string): string {
    const target = tree.realPath(path);
    return target !== undefined && isWithin(real, target) ? `./${relativePath(real, target)}` : "";
  }
  const walk = (parent: string): [string, () => Uint8Array | string][] =>
    entriesOf(tree, joinPath(folder, parent)).flatMap(({ name, type, isLink }) => {
      const path = joinPath(parent, name);
      const location = joinPath(folder, path);
      if (name === ".git") return [];
      if (isLink) return [[path, () => linkOf(location) || contentOf(tree, location)()]];
      return type === "folder" ? walk(path) : [[path, contentOf(tree, location)]];
    });
  return new Map(walk(""));
}

function isSame(a: Uint8Array | string, b: Uint8Array | string): boolean {
  if (typeof a === "string" || typeof b === "string") return a === b && a !== "";
  return a.length === b.length && a.every((byte, at) => byte === b[at]);
}

export function changesBetween(before: Contents, now: Contents): FileChanges {
  const changed = [...now].filter(([path, content]) => {
    const old = before.get(path);
    return old && !isSame(old(), content());
  });
  return {
    added: [...now.keys()].filter((path) => !before.has(path)).sort(),
    changed: changed.map(([path]) => path).sort(),
    removed: [...before.keys()].filter((path) => !now.has(path)).sort(),
  };
}
