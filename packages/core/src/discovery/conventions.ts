import { entriesOf, type FileTree, type TreeEntry } from "../files/file-tree.js";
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

/** What a Markdown file that belongs to no skill's folder is, if it is anything. */
export function singleFileLayout(folder: string, name: string): Layout | undefined {
  if (!name.endsWith(".md") || /^readme/i.test(name)) return undefined;
  if (commandsFolderOf(folder) !== undefined) return "command";
  const isNoteForPeople = /^[A-Z_-]+\.md$/.test(name);
  return folder.endsWith("/.claude/skills") && !isNoteForPeople ? "flat" : undefined;
}

/** The start of a file, for a decision that an unreadable file cannot sway. */
export function peek(tree: FileTree, file: string, maxBytes = PEEK_BYTES): string {
  try {
    return new TextDecoder().decode(tree.read(file, maxBytes));
  } catch {
    return "";
  }
}

/** The name of the file that makes a folder a skill. */
export function skillFileIn(
  tree: FileTree,
  folder: string,
  entries: readonly TreeEntry[] = entriesOf(tree, folder),
): string | undefined {
  const candidates = entries.filter(({ name, type }) => type !== "folder" && name.toLowerCase() === "skill.md");
  if (candidates.some(({ name }) => name === SKILL_FILE)) return SKILL_FILE;
  const name = candidates[0]?.name;
  if (name === undefined || commandsFolderOf(folder) !== undefined) return undefined;
  // A page of documentation may be called skill.md too: it takes a skill's place or a skill's fields.
  const isMeant = /\/skills\/[^/]+$/.test(folder) || /^name:/m.test(peek(tree, joinPath(folder, name)));
  return isMeant ? name : undefined;
}
