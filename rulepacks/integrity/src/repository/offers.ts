// Where the README and the installers of a repository put its skills.
import { foldersAbove, installerIn, perFolder, pluginFoldersOf, textAt } from "@skillcheck/analysis";
import { escapeRegExp, joinPath, type Skill } from "@skillcheck/core";

const INTO_A_WORKSPACE =
  /\b(?:openclaw|clawdbot|moltbot)[ /]workspace|\bworkspace\}?"?\/skills\b|\b(?:clawd?hub\S{0,9}|openclaw skills?) install\b/i;
/** A README that opens so has that host in mind, whether or not it says where the skills go. */
const FOR_OPENCLAW = /^[^]{0,300}\b(?:openclaw|clawdbot|moltbot) skills\b/i;
const INTO_ANOTHER_PLACE = /\bskills add |\.(?:agents|claude|codex|cursor)\/skills\b/;

const ENTERS_A_CLONE = /\bgit clone [^\n]*(?:&& |\n\s*)cd |\bgit submodule add /;
const CLONED_TO = /\bclone\b[^\n]{1,200}?[ `](~\/[\w./-]*\w)/gi;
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

export const readmesAbove = (skill: Skill): string[] =>
  foldersAbove(skill).map((folder) => readmeIn(skill.source.tree, folder));

/** Whether a README above the skill gives this very path, or says to clone into the folder that the path starts with. */
export const isGivenInReadme = (skill: Skill, path: string): boolean =>
  readmesAbove(skill).some(
    (readme) =>
      readme.includes(` ${path}`) ||
      Array.from(readme.matchAll(CLONED_TO)).some(([, place]) => path.startsWith(`${place}/`)),
  );

/** Whether a README above the skill has the first folder of a path copied into the user's project, under the same name. */
export function isCopiedAlong(skill: Skill, path: string): boolean {
  const [folder = ""] = path.split("/");
  const name = escapeRegExp(folder);
  const copies = new RegExp(
    String.raw`^\W{0,4}cp (?:-\w+ )?(?:\S+/)?${name}(?:(?:/\*?)? (?:\./)?${name}/?| \./?)$`,
    "m",
  );
  return readmesAbove(skill).some((readme) => copies.test(readme));
}
