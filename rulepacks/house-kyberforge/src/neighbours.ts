import { ancestorsOf, cachedView, entriesOf, joinPath, parentOf, perFolder, skillFileIn } from "@skillcheck/core";
import type { FileTree, Skill } from "@skillcheck/core";
import { builtInNames } from "./built-in-names.js";

type Names = ReadonlySet<string>;

const HOST_FOLDER = /^\.(?:claude|agents|codex|github|copilot|gemini|cursor|opencode)$/;
const FOLDER_OF_FILES = /^(?:commands?|agents?|prompts|workflows)$/;
/** Skills and commands may be grouped, as in `skills/sea/weather`. */
const GROUPING_DEPTH = 2;
const HEAD_BYTES = 1024;

function foldersIn(tree: FileTree, folder: string): string[] {
  return entriesOf(tree, folder).flatMap(({ name, type }) =>
    type === "folder" && name !== "node_modules" ? name : [],
  );
}

function declaredName(tree: FileTree, file: string): string[] {
  try {
    const head = new TextDecoder().decode(tree.read(file, HEAD_BYTES));
    return /^name: *["']?([\w:-]+)/m.exec(head)?.slice(1) ?? [];
  } catch {
    // A skill that cannot be read is still known by its folder or file name.
    return [];
  }
}

function skillNames(tree: FileTree, folder: string, depth: number): string[] {
  return foldersIn(tree, folder).flatMap((name) => {
    const path = joinPath(folder, name);
    const main = skillFileIn(tree, path);
    if (main !== undefined) return [name, ...declaredName(tree, joinPath(path, main))];
    return depth > 0 ? skillNames(tree, path, depth - 1) : [];
  });
}

function fileNames(tree: FileTree, folder: string, depth: number): string[] {
  return entriesOf(tree, folder).flatMap(({ name, type }) => {
    const path = joinPath(folder, name);
    if (type === "folder") return depth > 0 ? fileNames(tree, path, depth - 1) : [];
    if (type !== "file" || !/\.(?:md|toml|js)$/.test(name)) return [];
    return [name.replace(/\..*/, ""), ...declaredName(tree, path)];
  });
}

/** The skills, commands and agents that a project or a plugin at this folder offers. */
function offeredNames(tree: FileTree, folder: string): string[] {
  return foldersIn(tree, folder).flatMap((name) => {
    const path = joinPath(folder, name);
    if (name === "skills") return skillNames(tree, path, GROUPING_DEPTH);
    if (FOLDER_OF_FILES.test(name)) return fileNames(tree, path, GROUPING_DEPTH);
    return HOST_FOLDER.test(name) && !folder.endsWith(`/${name}`) ? offeredNames(tree, path) : [];
  });
}

const siblingsIn = perFolder((tree, folder): Names => new Set(skillNames(tree, folder, 0)));
const offeredAt = perFolder((tree, folder): Names => new Set(offeredNames(tree, folder)));
const endsSearch = perFolder((tree, folder) => entriesOf(tree, folder).some(({ name }) => name === ".git"));
const offeredByPluginsIn = perFolder((tree, folder): Names => {
  const plugins = foldersIn(tree, folder)
    .map((name) => joinPath(folder, name))
    .filter((path) => foldersIn(tree, path).some((name) => /^\.\w+-plugin$/.test(name)));
  return new Set(plugins.flatMap((plugin) => offeredNames(tree, plugin)));
});
const builtIn = cachedView((_tree: FileTree): Names => new Set(builtInNames()));

/**
 * The names that a skill can send a request to, nearest folder first. Each folder is searched only when it is needed.
 */
function* namesAround(skill: Skill): Generator<Names> {
  const { tree, folder } = skill.source;
  yield new Set([skill.name]);
  yield builtIn(tree);
  yield siblingsIn(tree, parentOf(folder));
  for (const ancestor of ancestorsOf(folder)) {
    yield offeredAt(tree, ancestor);
    if (endsSearch(tree, ancestor)) break;
  }
  const { pluginFolder } = skill;
  if (pluginFolder !== undefined && !endsSearch(tree, pluginFolder))
    yield offeredByPluginsIn(tree, parentOf(pluginFolder));
}

/** Whether a skill, command or agent of that name is within reach. Of `plugin:name`, the name is looked for. */
export function isWithinReach(skill: Skill, target: string): boolean {
  const name = target.replace(/^.*:/, "");
  for (const names of namesAround(skill)) if (names.has(name) || names.has(target)) return true;
  return false;
}
