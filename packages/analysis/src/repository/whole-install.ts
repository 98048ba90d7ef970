import { joinPath, perFolder, type Skill } from "@skillcheck/core";
import { foldersAbove, textAt } from "./lookups.js";
import { pluginFoldersOf } from "./plugins.js";
import { installerIn } from "./project.js";

const CLONED_FOR_A_HOST =
  /\bgit (?:clone|submodule add) \S+ "?(?:(?:~\/|\$HOME\/)?\.(?:agents|claude|codex|cursor|github|openclaw)|(?:~|\$HOME)\/clawd)\b/;
/** With a closing slash a folder is where links are put, unless the words after it make it the link itself. */
const IS_THE_LINK = /\/`? *(?:→|->|=>|(?:points|links|is (?:a )?(?:sym)?link(?:ed)?) to\b)/;
/** A line that speaks of a link, and names a host's folder of skills with no skill after it. */
const LINKED_AS_SKILLS = new RegExp(
  String.raw`^(?=.*\b(?:ln -s\w*|symlink\w*|junction)\b).*\.(?:agents|claude|codex|cursor)/skills(?:${IS_THE_LINK.source}|(?![\w/]))`,
  "im",
);

const MAKES_LINKS = /\bln -s|\bsymlink(?:Sync|_to)?\(/;
const COPIES_FOLDERS = /\b(?:cp -[a-zA-Z]{0,3}[rRa]|rsync|copytree|cpSync)/;

const onlyLinks = (installer: string): boolean =>
  MAKES_LINKS.test(installer) && installer.includes("skills") && !COPIES_FOLDERS.test(installer);

const installsWhole = perFolder((tree, folder) => {
  const readme = textAt(tree, joinPath(folder, "README.md"));
  if (readme.includes("skills add ")) return false;
  return CLONED_FOR_A_HOST.test(readme) || LINKED_AS_SKILLS.test(readme) || onlyLinks(installerIn(tree, folder));
});

/**
 * Whether the README has the repository cloned into a host's folder, or it or an installer links that folder to it, so
 * that nothing stays behind. A plugin is installed as one, whatever else the README offers.
 */
export const isInstalledWhole = (skill: Skill): boolean =>
  pluginFoldersOf(skill).length === 0 && foldersAbove(skill).some((folder) => installsWhole(skill.source.tree, folder));
