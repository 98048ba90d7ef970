import { joinPath, messageOf, SKILL_FILE, type FileTree, type TreeEntry, type UnreadFolder } from "@skillcheck/core";

/** The commands in a folder, down to `depth`. Where a folder has a SKILL.md, that stands for the files beside it. */
export function commandFilesIn(
  tree: FileTree,
  top: string,
  depth: number,
  onUnread: (folder: UnreadFolder) => void,
): string[] {
  const visited = new Set<string>();

  function list(folder: string): readonly TreeEntry[] {
    const real = tree.realPath(folder);
    // Links can lead in a circle.
    if (real === undefined || visited.has(real)) return [];
    visited.add(real);
    try {
      return tree.list(folder);
    } catch (error) {
      onUnread({ path: tree.display(folder), cause: messageOf(error) });
      return [];
    }
  }

  function filesIn(folder: string, left: number): string[] {
    const entries = left > 0 ? list(folder) : [];
    const isSkill = entries.some(({ name }) => name === SKILL_FILE);
    return entries.flatMap(({ name, type }) => {
      if (type === "folder") return filesIn(joinPath(folder, name), left - 1);
      const isTaken = isSkill ? name === SKILL_FILE : name.endsWith(".md") && !/^readme/i.test(name);
      return isTaken ? joinPath(folder, name) : [];
    });
  }
  return filesIn(top, depth);
}
