import type { FileTree } from "./file-tree.js";
import { joinPath, nameOf, parentOf } from "./paths.js";

export const MAX_LINK_HOPS = 40;

/** The path with every link resolved, even if nothing is there. Undefined for a loop, or if the tree cannot tell. */
export function destinationOf(tree: FileTree, path: string, hops = { left: MAX_LINK_HOPS }): string | undefined {
  const real = tree.realPath(path);
  if (real !== undefined || !tree.linkTarget || parentOf(path) === path) return real;
  const parent = destinationOf(tree, parentOf(path), hops);
  if (parent === undefined) return undefined;
  const direct = joinPath(parent, nameOf(path));
  const target = tree.linkTarget(direct);
  if (target === undefined) return direct;
  return hops.left-- > 0 ? destinationOf(tree, target, hops) : undefined;
}
