import type { FileTree } from "../files/file-tree.js";
import { memoryTree } from "../files/memory-tree.js";
import { joinPath } from "../files/paths.js";
import type { Scope, Standing } from "./standing.js";

export type { Scope };

export const SKILL_FILE = "SKILL.md";

/**
 * - `folder`: a folder with a SKILL.md.
 * - `content`: the text of a SKILL.md, with no folder around it.
 * - `command`: one file under `.claude/commands`, or among a plugin's commands.
 * - `flat`: one file directly in `.claude/skills`, where a folder was needed.
 */
export type Layout = "folder" | "content" | "command" | "flat";
export type Ignores = (path: string, isFolder: boolean) => boolean;

/** Where a skill is. Nothing of it has been read yet. */
export interface SkillSource {
  readonly tree: FileTree;
  readonly layout: Layout;
  readonly folder: string;
  /** The main file's name. A folder that should have one but does not is still a source. */
  readonly fileName: string;
  readonly scope: Scope;
  readonly ignores?: Ignores;
  /** The real folder inside which the skill's links are read. Without one, no link to a supporting file is. */
  readonly linkBoundary?: string;
  /** The other folders through which the search reached it: links to its folder, and mirrors of its files. */
  readonly aliases?: readonly string[];
  /** For one of a plugin's commands, the plugin's folder. */
  readonly commandOf?: string;
  /** For a skill that was installed with a plugin, the plugin's folder. It need hold no manifest. */
  readonly installedWith?: string;
  /** By host id, what the hosts that look here do with it. Set only where the installed skills were asked for. */
  readonly standings?: Readonly<Record<string, Standing>>;
}

export function mainPathOf({ folder, fileName }: Pick<SkillSource, "folder" | "fileName">): string {
  return joinPath(folder, fileName);
}

/** What reports call the main file. It is the `file` of the skill's result. */
export function shownFileOf(source: SkillSource): string {
  return source.tree.display(mainPathOf(source));
}

/** The path that a skill takes up: its folder, or its file where it is only that. */
export function skillPathOf(source: Pick<SkillSource, "layout" | "folder" | "fileName">): string {
  return source.layout === "folder" ? source.folder : mainPathOf(source);
}

/** The main file's path with the links to its folder resolved, so that two ways to one skill give the same string. */
export function identityOfSkill({ tree, folder, fileName }: SkillSource): string {
  return joinPath(tree.realPath(folder) ?? folder, fileName);
}

/** The text or bytes of a SKILL.md that has no folder. Reports call it `label`. */
export function contentSource(content: string | Uint8Array, label = SKILL_FILE): SkillSource {
  const tree = { ...memoryTree({ [SKILL_FILE]: content }), display: () => label };
  return { tree, layout: "content", folder: "/", fileName: SKILL_FILE, scope: "project" };
}
