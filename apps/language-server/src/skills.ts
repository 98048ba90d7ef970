import { existsSync } from "node:fs";
import {
  ancestorsOf,
  isHostSkillsFolder,
  isWithin,
  mainPathOf,
  nameOf,
  parentOf,
  singleFileLayout,
  skillFileIn,
  type FileTree,
  type PluginSource,
  type SkillSource,
} from "@skillcheck/core";
import { findRepository, findSkills, withSiblings } from "@skillcheck/node";
import type { Project } from "./project.js";

/** The skill or command that a file is, or is a part of. */
export function skillHolding(path: string, tree: FileTree, { cwd, config }: Project): SkillSource | undefined {
  if (existsSync(path)) return findSkills([path], { cwd, tree, ignore: config }).sources[0];

  // The command's own search takes only paths that are on the disk.
  const layout = singleFileLayout(parentOf(path), nameOf(path));
  if (layout && skillFileIn(tree, parentOf(path)) === undefined) {
    return { tree, layout, folder: parentOf(path), fileName: nameOf(path), scope: "project" };
  }
  for (const folder of ancestorsOf(parentOf(path))) {
    const fileName = skillFileIn(tree, folder);
    if (fileName === undefined) continue;
    const unsaved = { tree, layout: "folder", folder, fileName, scope: "project" } as const;
    if (!existsSync(mainPathOf(unsaved))) return unsaved;
    return findSkills([mainPathOf(unsaved)], { cwd, tree, ignore: config }).sources[0];
  }
  return undefined;
}

/** The plugin or marketplace whose manifest, hook or agent a file is. */
export function pluginsHolding(path: string, tree: FileTree, { cwd, config }: Project): readonly PluginSource[] {
  return (existsSync(path) && findSkills([path], { cwd, tree, ignore: config }).plugins) || [];
}

/** The other skills of these skills' collections. A lone skill's parent may be a home folder, which is not searched. */
export function siblingsOf(sources: readonly SkillSource[], tree: FileTree, project: Project): readonly SkillSource[] {
  const isSearched = (folder: string): boolean =>
    (project.folder !== undefined && isWithin(project.folder, folder)) ||
    isHostSkillsFolder(folder) ||
    findRepository(folder) !== undefined;
  const options = { cwd: project.cwd, tree, ignore: project.config };
  return withSiblings({ sources }, options, (folder) => existsSync(folder) && isSearched(folder)).neighbours ?? [];
}
