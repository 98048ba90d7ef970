import { exists, existsFrom, foldersAbove, isUsedInPlace } from "@skillcheck/analysis";
import { joinPath, nameOf, parentOf, relativePath, type Skill, type SkillFile } from "@skillcheck/core";
import { teachesPlugins } from "../pointers/variables.js";
import { installedFolders, isIgnored, isInPlugin, isInstalled } from "../repository/installation.js";
import { isInRequiredSibling, namedSkillHolding, siblingsHolding } from "../repository/siblings.js";
import { scriptPathsOf, type ScriptPath } from "./documented-starts.js";

/** Why a path leads to no script once the skill is installed. */
export type Absence =
  | { readonly kind: "missing" }
  /** `found` is where the script lies instead, as an absolute path. `isGuess` if only its name shows that it is meant. */
  | { readonly kind: "outside"; readonly found: string; readonly isGuess?: boolean }
  /** The script is installed, and `meant` is a path that leads to it. */
  | { readonly kind: "checkout" | "misplaced"; readonly meant: string };

const NOT_A_PLAIN_PATH = /[<>{}[\]*$\\]|\.\.\.|(?:^|\/)path\/|(?:^|\/)(?:node_modules|dist|build|\.?venv|tmp)\//;
const STAND_IN =
  /^(?:(?:my|your|some|example)[-_].*|foo|bar|(?:do[-_])?(?:some)?thing|x+|name|script(?:[-_]name)?|example)\.\w+$/i;
/** Where a host or a container keeps what is installed. Other rules judge these paths, and those in a named home. */
const NOT_A_CHECKOUT = /(?:^|\/)\.\w[\w-]*\/|^~\/clawd\/|^\/(?:Users|home|mnt|app|opt|workspace)\//;
/** Any project may have these, so a namesake near the skill shows nothing. */
export const COMMON_SCRIPT =
  /^(?:scripts|bin)\/(?:build|check|deploy|dev|format|init|install|lint|main|release|run|setup|start|test|validate)\.\w+$/;
const COMMON_ENTRY = /^src\/(?:app|cli|index|main|server)\.\w+$/;
const SETUP_SCRIPT = /^(?:install|setup|bootstrap)/;
export const PROJECT_TOOL =
  /^\s*(?:git clone|docker|kubectl|helm|make|cargo|(?:python3? -m )?pytest|(?:npm|pnpm|yarn) (?:run|test|build|lint|tsc|exec|vitest|jest))\b/m;
const WORKS_IN_REPOSITORY = /\b(?:in|inside|within|from|of) this (?:mono)?repo(?:sitory)?\b/i;

function ownNamesake(skill: Skill, path: string): string | undefined {
  const namesakes = skill.supportingFiles.filter(({ name }) => name === nameOf(path));
  return namesakes.length === 1 ? namesakes[0]?.path : undefined;
}

/** Whether the skill keeps scripts in the path's folder, and the document runs or names at least one of them. */
function hasNeighbours(skill: Skill, document: SkillFile, root: string, { base, path }: ScriptPath): boolean {
  const folder = parentOf(path);
  if (folder === "") return false;
  const isNeighbour = (other: ScriptPath): boolean =>
    other.base === base && parentOf(other.path) === folder && exists(skill, joinPath(root, other.path));
  if (scriptPathsOf(skill).get(document)?.some(isNeighbour)) return true;
  const hasFolder = base !== "plugin" && folder.startsWith("scripts") && skill.folders.includes(folder);
  // Among the tools of a project, a script is that project's.
  return hasFolder && document === skill.main && !PROJECT_TOOL.test(document.text);
}

/** Whether the path is part of a lesson on plugins, or of a sample of another skill's text. */
function isTaught(skill: Skill, path: string): boolean {
  return (
    teachesPlugins(skill) ||
    skill.body.codeBlocks.some(
      ({ language, content }) => /^(?:md|markdown)$/.test(language) && content.text.includes(path),
    )
  );
}

function fromPlugin(skill: Skill, document: SkillFile, written: ScriptPath, isCertain: boolean): Absence | undefined {
  const { pluginFolder, source } = skill;
  if (pluginFolder === undefined || isInPlugin(skill, written.path)) return undefined;
  const own = ownNamesake(skill, written.path);
  if (own !== undefined) {
    return {
      kind: "misplaced",
      meant: `\${CLAUDE_PLUGIN_ROOT}/${relativePath(pluginFolder, joinPath(source.folder, own))}`,
    };
  }
  const isOwn =
    isCertain ||
    written.path.includes(`skills/${skill.folderName}/`) ||
    hasNeighbours(skill, document, pluginFolder, written) ||
    (document === skill.main && !isTaught(skill, written.path));
  const isBuilt = (): boolean => isIgnored(skill, relativePath(source.folder, joinPath(pluginFolder, written.path)));
  return isOwn && !isBuilt() ? { kind: "missing" } : undefined;
}

/** What follows the name of the skill's folder in a path. */
function afterOwnName({ folderName }: Skill, path: string): string | undefined {
  if (folderName === undefined) return undefined;
  const start = `/${path}`.lastIndexOf(`/${folderName}/`);
  return start === -1 ? undefined : path.slice(start + folderName.length + 1);
}

/** For a path that names the skill's folder on its way. `inside` is what follows that name. */
function throughOwnFolder(skill: Skill, path: string, inside: string): Absence | undefined {
  const worksFromAbove = (): boolean =>
    foldersAbove(skill).some((folder) => existsFrom(skill.source.tree, folder, path));
  if (skill.resolve(inside).status !== "found") {
    // The path leads into the project, or into the skill of which this one is a mirror or a translation.
    if ((path.startsWith(".") || isUsedInPlace(skill)) && worksFromAbove()) return undefined;
    const [first = "", ...rest] = inside.split("/");
    const isInNewFolder = rest.length > 0 && first !== "scripts" && !skill.folders.includes(first);
    const mayBeMadeBySetup = isInNewFolder && skill.supportingFiles.some(({ name }) => SETUP_SCRIPT.test(name));
    return !mayBeMadeBySetup && path.includes(`skills/${skill.folderName}/`) ? { kind: "missing" } : undefined;
  }
  if (NOT_A_CHECKOUT.test(path) || isUsedInPlace(skill) || path.startsWith("../")) return undefined;
  const isInCheckout = /^[~/]|skills\//.test(path) || worksFromAbove();
  return isInCheckout ? { kind: "checkout", meant: inside } : undefined;
}

function fromSkill(skill: Skill, document: SkillFile, written: ScriptPath): Absence | undefined {
  const { base, path } = written;
  const { tree, folder } = skill.source;
  const outside = (found: string): Absence | undefined =>
    isInstalled(skill, found) || isUsedInPlace(skill) ? undefined : { kind: "outside", found };
  if (base === "none" && !path.includes("/")) return undefined;
  const inside = base === "none" ? afterOwnName(skill, path) : undefined;
  if (inside !== undefined && skill.resolve(path).status !== "found") return throughOwnFolder(skill, path, inside);
  if (/^[~/]/.test(path)) return undefined;
  const leadsToIt = (root: string): boolean => existsFrom(tree, root, path);
  const root =
    [folder, joinPath(folder, parentOf(document.path))].find(leadsToIt) ??
    (base === "none" ? installedFolders(skill).find((each) => exists(skill, joinPath(each, path))) : undefined);
  if (root !== undefined) {
    const absence = outside(joinPath(root, path));
    return absence && isInRequiredSibling(skill, joinPath(root, path)) ? undefined : absence;
  }
  if (NOT_A_CHECKOUT.test(path)) return undefined;
  // After a `cd`, a path may start anywhere in the skill.
  if (skill.supportingFiles.some((file) => file.path.endsWith(`/${path}`))) return undefined;

  if (base === "none" && COMMON_SCRIPT.test(path) && !hasNeighbours(skill, document, folder, written)) return undefined;

  const above = foldersAbove(skill).find(leadsToIt);
  if (above !== undefined) {
    // A guide that runs the repository's tools is mostly a note for those who maintain the skill.
    const isForMaintainers = document !== skill.main || WORKS_IN_REPOSITORY.test(document.text);
    // Among the tools of a project, a script of the repository is one that each such project has too.
    const isProjects = base === "none" && !path.includes("skills/") && PROJECT_TOOL.test(document.text);
    return isForMaintainers || isProjects ? undefined : outside(joinPath(above, path));
  }
  const owners = siblingsHolding(skill, path);
  // The text may send the agent to that skill for it.
  const named =
    owners.find((each) => document.text.includes(nameOf(each))) ?? namedSkillHolding(skill, document.text, path);
  if (named !== undefined) return skill.pluginFolder === undefined ? { kind: "outside", found: named } : undefined;
  if (owners[0] !== undefined && !COMMON_ENTRY.test(path)) return { kind: "outside", found: owners[0], isGuess: true };
  return hasNeighbours(skill, document, folder, written) ||
    (base === "skill" && document === skill.main && !isUsedInPlace(skill))
    ? { kind: "missing" }
    : undefined;
}

/**
 * Most paths in commands name the user's own scripts, so a path is absent only on evidence that the skill's own is
 * meant. A hook or a `!` command is no example, so there its base `isCertain` evidence.
 */
export function absenceOf(
  skill: Skill,
  document: SkillFile,
  written: ScriptPath,
  isCertain: boolean,
): Absence | undefined {
  if (written.base === "other" || NOT_A_PLAIN_PATH.test(written.path) || STAND_IN.test(nameOf(written.path)))
    return undefined;
  return written.base === "plugin"
    ? fromPlugin(skill, document, written, isCertain)
    : fromSkill(skill, document, written);
}
