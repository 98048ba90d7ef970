import type { FileTree } from "./file-tree.js";

/**
 * A tree in which some files hold other text, such as an editor's unsaved text. The text shows through every link that
 * leads to its file. No file is added to a folder's listing, and `base` is never changed.
 */
export function overlayTree(base: FileTree, texts: ReadonlyMap<string, string>): FileTree {
  const identityOf = (path: string): string => base.realPath(path) ?? path;
  const overlaid = new Map([...texts].map(([path, text]) => [identityOf(path), new TextEncoder().encode(text)]));
  const bytesOf = (file: string): Uint8Array | undefined =>
    overlaid.size === 0 ? undefined : overlaid.get(identityOf(file));
  return {
    list: (folder) => base.list(folder),
    size: (file) => bytesOf(file)?.length ?? base.size(file),
    read: (file, maxBytes) => bytesOf(file)?.subarray(0, maxBytes) ?? base.read(file, maxBytes),
    realPath: (path) => base.realPath(path),
    display: (path) => base.display(path),
    ...(base.linkTarget && { linkTarget: base.linkTarget.bind(base) }),
    ...(base.isExecutable && { isExecutable: base.isExecutable.bind(base) }),
    ...(base.archive && { archive: base.archive }),
    ...(base.refused && { refused: base.refused }),
  };
}
