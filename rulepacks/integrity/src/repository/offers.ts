// Where the README and the installers of a repository put its skills.
import { foldersAbove, installerIn, perFolder, pluginFoldersOf, textAt } from "@skillcheck/analysis";
import { joinPath, type Skill } from "@skillcheck/core";

const INTO_A_WORKSPACE =
  /\b(?:openclaw|clawdbot|moltbot)[ /]workspace|\bworkspace\}?"?\/skills\b|\b(?:clawd?hub\S{0,9}|openclaw skills?) install\b/i;
/** A README that opens so has that host in mind, whether or not it says where the skills go. */
const FOR_OPENCLAW = /^[^]{0,300}\b(?:openclaw|clawdbot|moltbot) skills\b/i;
const INTO_ANOTHER_PLACE = /\bskills add |\.(?:agents|claude|codex|cursor)\/skills\b/;

const ENTERS_A_CLONE = /\bgit clone [^\n]*(?:&& |\n\s*)cd |\bgit submodule add /;
const INSTALLS_ELSEWHERE =
  /\bplugins? (?:install|add|marketplace)\b|--plugin-dir|\bskills? (?:add|install) |\.\w+\/skills\b|\binstall[\w-]*\.\w+\b/;

const readmeIn = perFolder((tree, folder) => textAt(tree, joinPath(folder, "README.md")));

const offersIn = perFolder((tree, folder) => {
  const readme = readmeIn(tree, folder);
  const texts = [readme, installerIn(tree, folder)];
  return {
    isForWorkspace: FOR_OPENCLAW.test(readme) || texts.some((text) => INTO_A_WORKSPACE.test(text)),
    isForAnotherPlace: texts.some((text) => INTO_ANOTHER_PLACE.test(text)),
    isOnlyCloned: ENTERS_A_CLONE.test(readme) && !INSTALLS_ELSEWHERE.test(readme),
  };
});

/** A plugin is installed as one, whatever else the README offers. */
const offersOf = (skill: Skill): ReturnType<typeof offersIn>[] =>
  pluginFoldersOf(skill).length > 0 ? [] : foldersAbove(skill).map((folder) => offersIn(skill.source.tree, folder));

/** Whether the README or an installer offers the skill only for an OpenClaw workspace. Commands start there, beside `skills/`. */
export function isOnlyForWorkspace(skill: Skill): boolean {
  const offers = offersOf(skill);
  return (
    offers.some(({ isForWorkspace }) => isForWorkspace) && !offers.some(({ isForAnotherPlace }) => isForAnotherPlace)
  );
}

/** Whether the only way in that the README gives is a clone or a submodule. A manifest beside it does not change that. */
export const isOnlyCloned = (skill: Skill): boolean =>
  foldersAbove(skill).some((folder) => offersIn(skill.source.tree, folder).isOnlyCloned);

/** Whether a README above the skill gives this very path, and so has its reader run it in the checkout. */
export const isGivenInReadme = (skill: Skill, path: string): boolean =>
  foldersAbove(skill).some((folder) => readmeIn(skill.source.tree, folder).includes(` ${path}`));
