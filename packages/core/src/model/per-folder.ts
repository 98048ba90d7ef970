import type { FileTree } from "../files/file-tree.js";
import { cachedView } from "./cached-view.js";

/** Works a fact out once for each folder of a tree, since hundreds of skills may ask about the same one. */
export function perFolder<Fact>(find: (tree: FileTree, folder: string) => Fact): typeof find {
  const known = cachedView((_tree: FileTree) => new Map<string, Fact>());
  return (tree, folder) => {
    const facts = known(tree);
    if (!facts.has(folder)) facts.set(folder, find(tree, folder));
    return facts.get(folder) as Fact;
  };
}
