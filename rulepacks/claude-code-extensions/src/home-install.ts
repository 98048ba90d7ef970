import {
  foldersAbove,
  holds,
  installerIn,
  isKeptForOwnUse,
  perFolder,
  pluginFoldersOf,
  textAt,
} from "@skillcheck/analysis";
import { joinPath, type Skill } from "@skillcheck/core";

/** The home folder's `.claude`, or its `skills`. */
const IN_HOME = /(?:~|\bHOME\}?"?)\/\.claude(?:\/skills\b|\/?(?![\w./-]))/;
/** An installer that chooses the place, a plugin, a project's folder, or another host's. */
const ANYWHERE_ELSE =
  /\bskills? (?:add|install) |\/plugin install |\.claude\/plugins\b|(?:^|[\s`"])(?:\.\/)?\.claude\/skills\b|\.(?!claude)\w{1,20}\/skills\b/;

/** A repository with one of these at its root mirrors a home folder. */
const DOTFILES = [".bashrc", ".gitconfig", ".vimrc", ".zshrc"];

/** Undefined where the folder says nothing of installing. */
const installsOnlyInHome = perFolder((tree, folder): boolean | undefined => {
  const instructions = `${textAt(tree, joinPath(folder, "README.md"))}\n${installerIn(tree, folder)}`;
  if (holds(tree, folder, ".claude") && DOTFILES.some((name) => holds(tree, folder, name))) return true;
  if (ANYWHERE_ELSE.test(instructions)) return false;
  const isCopyOfHome = ["CLAUDE.md", "settings.json", "skills"].every((name) => holds(tree, folder, name));
  return isCopyOfHome || IN_HOME.test(instructions) || undefined;
});

/** Whether `~/.claude/skills` is the only place that the skill's repository installs it in, as with personal settings. */
export function isInstalledInHome(skill: Skill): boolean {
  if (pluginFoldersOf(skill).length > 0) return false;
  const answers = [skill.source.folder, ...foldersAbove(skill)].map((folder) =>
    installsOnlyInHome(skill.source.tree, folder),
  );
  return (answers.includes(true) || isKeptForOwnUse(skill)) && !answers.includes(false);
}
