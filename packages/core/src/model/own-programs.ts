// The programs of a skill's repository that may read skills, such as its loader, its router or its catalogue.
import { skillFileIn } from "../discovery/conventions.js";
import { entriesOf, entryIn, peek, type FileTree } from "../files/file-tree.js";
import { ancestorsOf, joinPath, relativePath } from "../files/paths.js";
import { cachedView } from "./cached-view.js";
import { roleOfPath } from "./path-role.js";
import { perFolder } from "./per-folder.js";
import type { Skill } from "./skill.js";
import { isRepositoryRoot } from "./surroundings.js";

/** How far above a skill the README of a download, which has no `.git`, may be. */
const MOST_LEVELS = 4;
const READ_BYTES = 64 * 1024;
/** The search is cut off in a large repository, and then knows only the programs nearest to the root. */
const MOST_FOLDERS = 1000;
/** Reading all code would take longer than the check. */
export const MOST_PROGRAMS = 400;
const NOT_OWN_CODE = /^(?:\.(?!github$|claude$|agents?$).*|node_modules|vendor|third_party|dist|build|target|venv)$/;
/** Where the code that reads skills is mostly kept. */
const LIKELY_READER =
  /skill|frontmatter|catalog|registry|manifest|inventory|schema|loader|(?:^|\/)(?:scripts?|tools|bin|hooks)\/[^/]+$/i;
const TEST_NAME = /(?<![a-z])tests?(?![a-z])/i;
const COMMAND_IN_BIN = /(?:^|[/-])bin\/[\w-]+$/;

const isProgram = (path: string): boolean => ["script", "hook"].includes(roleOfPath(path)) || COMMAND_IN_BIN.test(path);

/** The root of the repository around a skill. None where the skill is the whole of it, and every program is its own. */
export const repositoryAround = cachedView(({ source: { tree, folder } }: Skill): string | undefined => {
  const folders = ancestorsOf(folder);
  const root =
    folders.find((each) => isRepositoryRoot(tree, each)) ??
    folders.slice(1, MOST_LEVELS + 1).findLast((each) => entryIn(tree, each, "README.md"));
  return root === folder ? undefined : root;
});

/** The programs outside the skills, as paths from the root. Those that are likely to read skills come first. */
export const programsIn = perFolder((tree, root): readonly string[] => {
  const likely: string[] = [];
  const others: string[] = [];
  const folders = [root];
  for (const folder of folders) {
    const isPassedOver = folder !== root && (skillFileIn(tree, folder) !== undefined || isRepositoryRoot(tree, folder));
    for (const { name, type, isLink } of isPassedOver ? [] : entriesOf(tree, folder)) {
      if (isLink) continue;
      const path = joinPath(folder, name);
      if (type === "folder" && !NOT_OWN_CODE.test(name) && folders.length < MOST_FOLDERS) folders.push(path);
      if (type !== "file") continue;
      const inside = relativePath(root, path);
      if (!TEST_NAME.test(name) && isProgram(inside)) (LIKELY_READER.test(inside) ? likely : others).push(inside);
    }
  }
  return [...likely, ...others];
});

export const startOfProgram = (tree: FileTree, root: string, program: string): string =>
  peek(tree, joinPath(root, program), READ_BYTES);

export const namesSkillFile = (code: string): boolean => /SKILL\\?\.md/.test(code);

/** For a pattern that has what it looks for as its only group that matches. */
export const keysMatching = (code: string, pattern: RegExp): string[] =>
  Array.from(code.matchAll(pattern), ([, ...groups]) => groups.find(Boolean) ?? "");
