import { entriesNamed, peek, type FileTree, type TreeEntry } from "../files/file-tree.js";
import { joinPath } from "../files/paths.js";
import { SKILL_FILE, type Layout } from "./skill-source.js";

export const NEVER_SEARCHED: ReadonlySet<string> = new Set(["node_modules", ".git"]);

const HOST_SKILLS_FOLDER = /\/\.(?:claude|agents|codex|github|copilot|gemini|cursor|opencode)\/skills$/;
const COMMANDS_FOLDER = /^.*\/\.claude\/commands(?=\/|$)/;
const PEEK_BYTES = 2048;

export function isHostSkillsFolder(folder: string): boolean {
  return HOST_SKILLS_FOLDER.test(folder);
}

/** The `.claude/commands` that a folder is in. */
export function commandsFolderOf(folder: string): string | undefined {
  return COMMANDS_FOLDER.exec(folder)?.[0];
}

export function isMarkdownName(name: string): boolean {
  return /\.(?:md|markdown)$/i.test(name);
}

/** Whether a Markdown file outside any skill's folder is a command or a flat skill. Undefined if it is neither. */
export function singleFileLayout(folder: string, name: string): Layout | undefined {
  if (!name.endsWith(".md") || /^readme/i.test(name)) return undefined;
  if (commandsFolderOf(folder) !== undefined) return "command";
  const isNoteForPeople = /^[A-Z_-]+\.md$/.test(name);
  return folder.endsWith("/.claude/skills") && !isNoteForPeople ? "flat" : undefined;
}

/** The name of the file that makes a folder a skill. */
export function skillFileIn(
  tree: FileTree,
  folder: string,
  entries: readonly TreeEntry[] = entriesNamed(tree, folder, SKILL_FILE),
): string | undefined {
  const candidates = entries.filter(({ name, type }) => type !== "folder" && name.toLowerCase() === "skill.md");
  if (candidates.some(({ name }) => name === SKILL_FILE)) return SKILL_FILE;
  const name = candidates[0]?.name;
  if (name === undefined || commandsFolderOf(folder) !== undefined) return undefined;
  // A documentation page may also be called skill.md. The file counts as a skill only if its folder is directly in
  // `skills`, or it has a `name` field.
  const isMeant = /\/skills\/[^/]+$/.test(folder) || /^name:/m.test(peek(tree, joinPath(folder, name), PEEK_BYTES));
  return isMeant ? name : undefined;
}
