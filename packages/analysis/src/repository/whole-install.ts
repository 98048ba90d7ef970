import { isRepositoryRoot, isWithin, joinPath, nameOf, perFolder, type Skill } from "@skillcheck/core";
import { installerIn } from "./installers.js";
import { foldersAbove, textAt } from "./lookups.js";
import { pluginFoldersOf } from "./plugins.js";

const CLONED_FOR_A_HOST =
  /\bgit (?:clone|submodule add) \S+ "?(?:(?:~\/|\$HOME\/)?\.(?:agents|claude|codex|cursor|github|openclaw)|(?:~|\$HOME)\/clawd)\b/;
/** With a closing slash a folder is where links are put, unless the words after it make it the link itself. */
const IS_THE_LINK = /\/`? *(?:→|->|=>|(?:points|links|is (?:a )?(?:sym)?link(?:ed)?) to\b)/;
/** A line that speaks of a link, and names a host's folder of skills with no skill after it. */
const LINKED_AS_SKILLS = new RegExp(
  String.raw`^(?=.*\b(?:ln -s\w*|symlink\w*|junction)\b).*\.(?:agents|claude|codex|cursor)/skills(?:${IS_THE_LINK.source}|(?![\w/]))`,
  "im",
);

const ADDS_ONE = /\bskills(?:@\w+)? add /;
const COPIES_ONE = /\bcp(?: -\w+){1,2} \S{0,100}skills\/[\w<{]/;
const COPIES_ALL = /\bcp(?: -\w+){1,2} \S{0,100}skills(?:\/[*.]?)? /;
const MAKES_LINKS = /\bln -s|\bsymlink(?:Sync|_to)?\(/;
const COPIES_FOLDERS = /\b(?:cp(?: -\w)? -[a-zA-Z]{0,3}[rRa]|rsync|copytree|cpSync)/;

const onlyLinks = (installer: string): boolean =>
  MAKES_LINKS.test(installer) && installer.includes("skills") && !COPIES_FOLDERS.test(installer);

const installsWhole = perFolder((tree, folder) => {
  const readme = textAt(tree, joinPath(folder, "README.md"));
  if (ADDS_ONE.test(readme)) return false;
  const isLinkedByScript = onlyLinks(installerIn(tree, folder)) && !COPIES_FOLDERS.test(readme);
  return CLONED_FOR_A_HOST.test(readme) || LINKED_AS_SKILLS.test(readme) || isLinkedByScript;
});

/**
 * Whether the README has the repository cloned into a host's folder, or it or an installer links that folder to it, so
 * that nothing stays behind. A plugin is installed as one, whatever else the README offers.
 */
export const isInstalledWhole = (skill: Skill): boolean =>
  pluginFoldersOf(skill).length === 0 && foldersAbove(skill).some((folder) => installsWhole(skill.source.tree, folder));

const offersEachAlone = perFolder((tree, folder) => {
  const readme = textAt(tree, joinPath(folder, "README.md"));
  return ADDS_ONE.test(readme) || (COPIES_ONE.test(readme) && !COPIES_ALL.test(readme));
});

/** Whether a path lies among the skills in `skills/`, and no README has them installed one by one. It then comes along. */
export function isSharedAmongSkills(skill: Skill, path: string): boolean {
  const { tree } = skill.source;
  const above = foldersAbove(skill);
  const skills = above.find((folder) => nameOf(folder) === "skills" && !isRepositoryRoot(tree, folder));
  return skills !== undefined && isWithin(skills, path) && !above.some((folder) => offersEachAlone(tree, folder));
}
