import { ancestorsOf, joinPath, type FileTree, type Skill, type SkillSource } from "@skillcheck/core";
import type { PackageContents } from "@skillcheck/pack-portability";

/**
 * The skill as it is once packed: alone, without what is left out, and with files in place of links. It keeps its
 * place on the disk, so findings name the author's files and the config's overrides apply.
 */
export function packedView(skill: Skill, { files, folders }: PackageContents): SkillSource {
  const { tree: disk, folder, fileName, scope } = skill.source;
  // With `.git` in view, the folder of a cloned skill may still differ from its name.
  const inside = [...files, ...folders, ...(skill.isRepositoryRoot ? [".git"] : [])];
  const kept = new Set([...ancestorsOf(folder), ...inside.map((path) => joinPath(folder, path))]);
  const tree: FileTree = {
    ...disk,
    list: (parent) =>
      disk
        .list(parent)
        .filter(({ name }) => kept.has(joinPath(parent, name)))
        .map((entry) => ({ ...entry, isLink: false })),
    realPath: (path) => (kept.has(path) ? path : undefined),
    linkTarget: () => undefined,
  };
  return { tree, layout: "folder", folder, fileName, scope };
}
