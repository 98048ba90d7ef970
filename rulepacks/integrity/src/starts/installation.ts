import {
  ancestorsOf,
  cachedView,
  entriesOf,
  entriesNamed,
  escapeRegExp,
  isWithin,
  joinPath,
  nameOf,
  parentOf,
  relativePath,
  skillFileIn,
  LIMITS,
  type FileTree,
  type Skill,
} from "@skillcheck/core";

/** How far above a skill its repository is taken to reach where there is no `.git`, as in a download. */
const MOST_LEVELS = 4;
const LOCAL_SOURCE = /"source"\s*:\s*"(\.[^"]*)"/g;
const INSTALLERS = ["js", "mjs", "ps1", "py", "sh"].map((extension) => `install.${extension}`);
const TEST_DATA = /(?:^|\/)(?:fixtures?|testdata|__\w+__)\//;
const NOT_PART_OF_NAME = /^(?:executable_|private_)+|\.(?:example|sample|template|dist|tmpl|j2|in)\b/g;
const IN_HOST_FOLDER = /\/\.[\w-]+\/(?:skills|commands)(?:\/|$)/;

/** Works a fact out once for each folder of a tree, since hundreds of skills may ask about the same one. */
function perFolder<Fact>(find: (tree: FileTree, folder: string) => Fact): typeof find {
  const known = cachedView((_tree: FileTree) => new Map<string, Fact>());
  return (tree, folder) => {
    const fact = known(tree).get(folder) ?? find(tree, folder);
    known(tree).set(folder, fact);
    return fact;
  };
}

function holds(tree: FileTree, folder: string, name: string): boolean {
  return entriesNamed(tree, folder, name).some(
    (entry) => entry.type !== "dangling" && entry.name.normalize() === name.normalize(),
  );
}

/** Whether there is something at a path that starts from a folder which is known to be there. */
export function existsFrom(tree: FileTree, folder: string, path: string): boolean {
  let reached = folder;
  for (const name of (path.includes("..") ? relativePath(folder, joinPath(folder, path)) : path).split("/")) {
    if (name !== "" && name !== "." && name !== ".." && !holds(tree, reached, name)) return false;
    reached = joinPath(reached, name);
  }
  return true;
}

/** Whether there is something at an absolute path. */
export function exists({ source: { tree, folder } }: Skill, path: string): boolean {
  return existsFrom(tree, folder, relativePath(folder, path));
}

/** The folders above the skill, up to its repository's root, nearest first. */
export const foldersAbove = cachedView(({ source: { tree, folder } }: Skill): readonly string[] => {
  const folders = ancestorsOf(folder);
  const root = folders.findIndex((each) => holds(tree, each, ".git"));
  return folders.slice(1, (root === -1 ? MOST_LEVELS : root) + 1);
});

/** A skill in a project's `.claude/skills` or the like is used where it lies, and may rely on that project. */
export const isUsedInPlace = (skill: Skill): boolean => IN_HOST_FOLDER.test(skill.source.folder);

/** The folders that a marketplace offers as plugins. They need no manifest of their own. */
const pluginsOfferedIn = perFolder((tree, folder) =>
  Array.from(textIn(tree, folder, ".claude-plugin/marketplace.json").matchAll(LOCAL_SOURCE), ([, path = ""]) =>
    joinPath(folder, path),
  ),
);

const isSkillFolder = perFolder((tree, folder) => skillFileIn(tree, folder) !== undefined);

const skillsIn = perFolder((tree, folder) =>
  entriesOf(tree, folder)
    .map(({ name }) => joinPath(folder, name))
    .filter((each) => isSkillFolder(tree, each)),
);

function textIn(tree: FileTree, folder: string, path: string): string {
  try {
    return new TextDecoder().decode(tree.read(joinPath(folder, path), LIMITS.fileBytes));
  } catch {
    return ""; // Most folders have none.
  }
}

const installerIn = perFolder((tree, folder) =>
  INSTALLERS.filter((name) => holds(tree, folder, name))
    .map((name) => textIn(tree, folder, name))
    .join("\n"),
);

/** Whether the repository has an installer of its own that names a folder around the path, and so may copy it. */
export function isCopiedByInstaller(skill: Skill, path: string): boolean {
  return foldersAbove(skill).some((root) => {
    const installer = installerIn(skill.source.tree, root);
    return ancestorsOf(parentOf(path)).some(
      (folder) => folder !== root && isWithin(root, folder) && installer.includes(`/${relativePath(root, folder)}`),
    );
  });
}

/** The roots of the plugins that hold the skill, by a manifest or by a marketplace's word. */
export function pluginsAround(skill: Skill): string[] {
  const { tree, folder } = skill.source;
  const offered = foldersAbove(skill).flatMap((each) =>
    pluginsOfferedIn(tree, each).filter((plugin) => isWithin(plugin, folder)),
  );
  return skill.pluginFolder === undefined ? offered : [...offered, skill.pluginFolder];
}

/** The folders that an installer copies: the skill's own, its plugin's, and that of a skill around it. */
export const installedFolders = cachedView((skill: Skill): readonly string[] => {
  const { tree, folder } = skill.source;
  const around = foldersAbove(skill).filter((each) => isSkillFolder(tree, each));
  return [folder, ...around, ...pluginsAround(skill)];
});

/** Whether a marketplace above the skill offers a plugin that has something at this path. */
export const isInAnyPlugin = (skill: Skill, path: string): boolean =>
  foldersAbove(skill).some((folder) =>
    pluginsOfferedIn(skill.source.tree, folder).some((plugin) => exists(skill, joinPath(plugin, path))),
  );

/** Whether a path resolves from the root of a plugin that holds the skill. A marketplace may offer one inside another. */
export const isInPlugin = (skill: Skill, path: string): boolean =>
  installedFolders(skill)
    .slice(1)
    .some((root) => exists(skill, joinPath(root, path)));

/** A skill among the test data of another one is often a copy of SKILL.md alone, and is never run. */
export function isTestData(skill: Skill): boolean {
  const { tree, folder } = skill.source;
  return (
    TEST_DATA.test(folder) &&
    ancestorsOf(folder).some((above) => TEST_DATA.test(relativePath(above, folder)) && isSkillFolder(tree, above))
  );
}

export const isInstalled = (skill: Skill, path: string): boolean =>
  installedFolders(skill).some((folder) => isWithin(folder, path));

/** The folders of the skills beside this one. */
const siblingsOf = cachedView(({ source: { tree, folder } }: Skill): readonly string[] =>
  skillsIn(tree, parentOf(folder)).filter((each) => each !== folder),
);

const holdersIn = perFolder(() => new Map<string, readonly string[]>());

/** The skills in a folder that have something at this path. Many of them ask for the same paths. */
function skillsHolding(tree: FileTree, parent: string, path: string): readonly string[] {
  const known = holdersIn(tree, parent);
  // The path is cut from a file's text, all of which it would keep in memory.
  const key = JSON.stringify(path);
  let holders = known.get(key);
  if (!holders) {
    // Few skills have the path's first folder, and only those are asked for the rest.
    const slash = path.includes("..") ? -1 : path.indexOf("/");
    const candidates = slash > 0 ? skillsHolding(tree, parent, path.slice(0, slash)) : skillsIn(tree, parent);
    holders = candidates.filter((each) => existsFrom(tree, each, path));
    known.set(key, holders);
  }
  return holders;
}

/** The siblings that have something at this path. */
export const siblingsHolding = ({ source: { tree, folder } }: Skill, path: string): string[] =>
  skillsHolding(tree, parentOf(folder), path).filter((each) => each !== folder);

/** The folder of the sibling that a path leads into. */
export const siblingAround = (skill: Skill, path: string): string | undefined =>
  siblingsOf(skill).find((folder) => isWithin(folder, path));

/** Whether a text has the sibling's name as a word, and not only in a path. */
export const speaksOf = (text: string, sibling: string): boolean =>
  new RegExp(String.raw`(?<![\w-])${escapeRegExp(nameOf(sibling))}(?![\w/-])`).test(text);

/** Whether the path is in a sibling that the skill says it needs, and that is therefore installed beside it. */
export function isInRequiredSibling(skill: Skill, path: string): boolean {
  const sibling = siblingAround(skill, path);
  if (sibling === undefined) return false;
  const name = escapeRegExp(nameOf(sibling));
  return new RegExp(
    String.raw`\b(?:requires|depends on|prerequisites?)\b[^\n.]{0,60}(?<![\w/-])${name}(?![\w/-])`,
    "i",
  ).test(skill.main.text);
}

/** Where a file outside the skill is, in words that follow "is". */
export function whereabouts(skill: Skill, path: string): string {
  const sibling = siblingAround(skill, path);
  return sibling === undefined
    ? `outside the skill, at ${relativePath(skill.source.folder, path)}`
    : `outside this skill, in the skill ${nameOf(sibling)}`;
}

/** Whether `.gitignore` or the config leaves the path out. Such a file is built, or made by each user. */
export function isIgnored({ source: { folder, ignores } }: Skill, path: string): boolean {
  return ignores?.(joinPath(folder, path), false) ?? false;
}

/** Whether the skill has a model of the file to copy, or keeps it under a prefix that chezmoi takes off. */
export function isShippedUnderOtherName({ supportingFiles }: Skill, path: string): boolean {
  const wanted = nameOf(path);
  return supportingFiles.some(({ name }) => name !== wanted && name.replace(NOT_PART_OF_NAME, "") === wanted);
}
