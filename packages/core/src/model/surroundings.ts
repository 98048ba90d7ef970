import { commandsFolderOf } from "../discovery/conventions.js";
import type { SkillSource } from "../discovery/skill-source.js";
import { entryIn, type FileTree } from "../files/file-tree.js";
import { ancestorsOf, joinPath, parentOf } from "../files/paths.js";
import { perFolder } from "./per-folder.js";

const PLUGIN_MARKERS = [".claude-plugin", ".codex-plugin"];

export function isRepositoryRoot(tree: FileTree, folder: string): boolean {
  return entryIn(tree, folder, ".git") !== undefined;
}

const isPluginRoot = perFolder((tree, folder) =>
  PLUGIN_MARKERS.some((name) => entryIn(tree, folder, name) && entryIn(tree, joinPath(folder, name), "plugin.json")),
);

/** The nearest folder with a plugin manifest. A project's own `.claude` and the like belong to no plugin. */
export function pluginFolderOf({ tree, folder, commandOf, installedWith }: SkillSource): string | undefined {
  if (commandOf !== undefined || installedWith !== undefined) return commandOf ?? installedWith;
  const root = ancestorsOf(folder).find((ancestor) => isPluginRoot(tree, ancestor));
  const isProjectOwn =
    root !== undefined && /(?:^|\/)\.\w+\/(?:skills|commands)(?:\/|$)/.test(folder.slice(root.length));
  return isProjectOwn ? undefined : root;
}

/** Skills are one collection where they share a plugin, or else a parent folder. */
export function collectionFolderOf(source: SkillSource): string {
  const { layout, folder, commandOf } = source;
  if (commandOf !== undefined) return joinPath(commandOf, "commands");
  if (layout !== "folder") return commandsFolderOf(folder) ?? folder;
  return pluginFolderOf(source) ?? parentOf(folder);
}

/** Several hosts read `.agents` and `.claude`. Each of these belongs to one. */
const SINGLE_HOST_FOLDER =
  /^.*\/(\.(?:codex|copilot|cursor|gemini|github|opencode))\/skills\/(?!.*\.\w+\/(?:skills|commands)\b)/;

/**
 * The single hosts' folders, such as ".gemini", that a skill is installed in. Undefined if any path to it lies outside
 * such a folder, since any host may then be given it.
 */
export function singleHostFoldersOf({ folder, aliases = [] }: SkillSource): string[] | undefined {
  const found = [folder, ...aliases].map((path) => SINGLE_HOST_FOLDER.exec(path)?.[1]);
  return found.every((name) => name !== undefined) ? found : undefined;
}
