import { archiveTree } from "@skillcheck/archive";
import { contentSource, memoryTree, type FileTree } from "@skillcheck/core";

/** What was typed or dropped, as plain data that a worker can be sent. It never changes: edits are kept beside it. */
export type Source =
  | { readonly kind: "text" | "archive"; readonly name: string; readonly bytes: Uint8Array }
  | {
      readonly kind: "folder";
      readonly name: string;
      /** Otherwise it is several items that were dropped together, and `name` counts them. */
      readonly isOneFolder: boolean;
      readonly files: ReadonlyMap<string, Uint8Array>;
      /** Folders that must exist in the tree even if none of `files` is in them. */
      readonly folders: readonly string[];
    };

/** A tree in memory has no empty folders, so each folder gets a placeholder file, which listings leave out. */
const PLACEHOLDER = "\0";

export function treeOf(source: Source): FileTree {
  if (source.kind !== "folder") {
    const { kind, bytes, name } = source;
    return kind === "archive" ? archiveTree(bytes, name) : contentSource(bytes, name).tree;
  }
  const placeholders = source.folders.map((folder) => [`${folder}/${PLACEHOLDER}`, new Uint8Array()] as const);
  const tree = memoryTree(Object.fromEntries([...source.files, ...placeholders]));
  return { ...tree, list: (folder) => tree.list(folder).filter(({ name }) => name !== PLACEHOLDER) };
}
