import { isEnglish } from "@skillcheck/analysis";
import {
  contains,
  escapeRegExp,
  joinPath,
  nameOf,
  parentOf,
  relativePath,
  type Skill,
  type SkillFile,
} from "@skillcheck/core";
import { sentenceBefore } from "../pointers/lines.js";
import { scriptPathsOf, type ScriptPath, type Start } from "./documented-starts.js";
import {
  exists,
  existsFrom,
  foldersAbove,
  installedFolders,
  isInRequiredSibling,
  isInstalled,
  isUsedInPlace,
  siblingsHolding,
  whereabouts,
} from "./installation.js";

/** Why a path leads to no script once the skill is installed. */
export type Absence =
  | { readonly kind: "missing" }
  | { readonly kind: "outside"; readonly where: string }
  /** The script is installed, and `meant` is a path that leads to it. */
  | { readonly kind: "checkout" | "misplaced"; readonly meant: string };

const NOT_A_PLAIN_PATH = /[<>{}[\]*$\\]|\.\.\.|(?:^|\/)path\/|(?:^|\/)(?:node_modules|dist|build|\.?venv|tmp)\//;
const STAND_IN = /^(?:(?:my|your|some|example)[-_].*|foo|bar|x+|name|script(?:[-_]name)?|example)\.\w+$/i;
/** Where a host or a container keeps what is installed. Other rules judge these paths, and those in a named home. */
const NOT_A_CHECKOUT = /(?:^|\/)\.\w[\w-]*\/|^\/(?:Users|home|mnt|app|opt|workspace)\//;
const TO_BE_WRITTEN = String.raw`(?:\b(?:creat|writ|sav|generat|scaffold|cop[yi]|download)\w*|\b(?:add|cp|mv|tee|curl|wget|touch)\b|\s>)`;
const NOT_THE_SKILLS =
  /\b(?:e\.g|for example|such as|if (?:it|there|the \w+|one|present|available)|(?:project|repo|repository|user)(?:'s|-local|-specific)|(?:your|the|target) (?:project|repo|repository|app)|never|do not|don't|wrong|bad|planned|not yet|instead of)\b|[❌✗]/i;

/** The label of a sample that shows a form. */
const SAMPLE_LABEL = /^\W*(?:(?:in)?valid|(?:in)?correct|good)(?: examples?)?\W*$/i;

/** Any project may have these, so a namesake near the skill shows nothing. */
const COMMON_SCRIPT =
  /^(?:scripts|bin)\/(?:build|check|deploy|dev|format|init|install|lint|main|release|run|setup|start|test|validate)\.\w+$/;
const SETUP_SCRIPT = /^(?:install|setup|bootstrap)/;
const PROJECT_TOOL =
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

function fromPlugin(skill: Skill, document: SkillFile, written: ScriptPath, isCertain: boolean): Absence | undefined {
  const { pluginFolder, source } = skill;
  if (pluginFolder === undefined || exists(skill, joinPath(pluginFolder, written.path))) return undefined;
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
    hasNeighbours(skill, document, pluginFolder, written);
  return isOwn ? { kind: "missing" } : undefined;
}

/** What follows the name of the skill's folder in a path. */
function afterOwnName({ folderName }: Skill, path: string): string | undefined {
  if (folderName === undefined) return undefined;
  const start = `/${path}`.lastIndexOf(`/${folderName}/`);
  return start === -1 ? undefined : path.slice(start + folderName.length + 1);
}

/** For a path that names the skill's folder on its way. `inside` is what follows that name. */
function throughOwnFolder(skill: Skill, path: string, inside: string): Absence | undefined {
  if (skill.resolve(inside).status !== "found") {
    const [first = "", ...rest] = inside.split("/");
    const isInNewFolder = rest.length > 0 && first !== "scripts" && !skill.folders.includes(first);
    const mayBeMadeBySetup = isInNewFolder && skill.supportingFiles.some(({ name }) => SETUP_SCRIPT.test(name));
    return !mayBeMadeBySetup && path.includes(`skills/${skill.folderName}/`) ? { kind: "missing" } : undefined;
  }
  if (NOT_A_CHECKOUT.test(path) || isUsedInPlace(skill) || path.startsWith("../")) return undefined;
  const isInCheckout =
    /^[~/]|skills\//.test(path) || foldersAbove(skill).some((folder) => existsFrom(skill.source.tree, folder, path));
  return isInCheckout ? { kind: "checkout", meant: inside } : undefined;
}

function fromSkill(skill: Skill, document: SkillFile, written: ScriptPath): Absence | undefined {
  const { base, path } = written;
  const { tree, folder } = skill.source;
  const outside = (found: string): Absence | undefined =>
    isInstalled(skill, found) || isUsedInPlace(skill)
      ? undefined
      : { kind: "outside", where: whereabouts(skill, found) };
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
    // A reference that runs the repository's tools is mostly a note for those who maintain the skill.
    // Nor can it be told whether a text in another language says that it is for work on the repository.
    const isForMaintainers = (document !== skill.main || !isEnglish(skill.body.text)) && !path.includes("skills/");
    // Among the tools of a project, a script of the repository is one that each such project has too.
    if (base === "none" && !path.includes("skills/") && PROJECT_TOOL.test(document.text)) return undefined;
    return isForMaintainers || WORKS_IN_REPOSITORY.test(skill.main.text) ? undefined : outside(joinPath(above, path));
  }
  const [owner, ...otherOwners] = siblingsHolding(skill, path);
  if (owner !== undefined) {
    // The text may send the agent to that skill for it.
    const isNamed = [owner, ...otherOwners].some((each) => document.text.includes(nameOf(each)));
    return isNamed && skill.pluginFolder !== undefined
      ? undefined
      : { kind: "outside", where: whereabouts(skill, owner) };
  }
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

/** Whether the text has the agent write the script, or shows its content under its name. */
export function isWrittenFirst(skill: Skill, { document, path }: Start): boolean {
  const name = escapeRegExp(nameOf(path));
  const written = new RegExp(
    String.raw`${TO_BE_WRITTEN}(?:(?!\b(?:run|python3?|bash|node)\b)[^\n|]){0,60}[\s/\x60"']${name}|^(?:#|//) (?:File: )?\S*${name}$`,
    "im",
  );
  return (
    written.test(document.text) ||
    written.test(skill.main.text) ||
    // chezmoi keeps a file that it installs as executable under a prefix.
    skill.files.some((file) => file.name.startsWith(`${nameOf(path)}.`) || file.name === `executable_${nameOf(path)}`)
  );
}

/** Whether the text tests for the script before it is run. */
export function isOptional({ document, path }: Start): boolean {
  const name = escapeRegExp(nameOf(path));
  return new RegExp(String.raw`(?:\[|\btest)(?: !)? -[efx] \S*${name}|${name}\S* (?:exists|is present)`).test(
    document.text,
  );
}

/** A hook, or a `!` command outside a code block. One inside a block shows how to write such commands. */
export function isAutomatic(skill: Skill, { command: { snippet } }: Start): boolean {
  return snippet.mode === "runs" && !skill.body.codeBlocks.some(({ content }) => contains(content, snippet.passage));
}

/** Whether the words that lead up to a command make it an example, or run it in the user's project. */
export function isAboutOtherFiles(skill: Skill, start: Start): boolean {
  const { document, command, base, args } = start;
  const { passage } = command.snippet;
  if (isAutomatic(skill, start)) return false;
  // The repository's installer is run before the skill is installed.
  if (args.some(({ text }) => text === skill.folderName)) return true;
  // A block that is a whole script is one for the user to keep, beside scripts of their own.
  if (base === "none" && passage.text.startsWith("#!")) return true;
  const before = document.text
    .slice(Math.max(0, passage.at.start - 300), passage.at.start)
    .replace(/\s*(?:```|~~~).*\n$/, "");
  const earlier = document.text.slice(passage.at.start, command.at.start);
  // The skill's variable is set to another skill's folder.
  const assigned = /\bSKILL\w*=.*\/skills\/.*/.exec(earlier)?.[0];
  if (base === "skill" && assigned?.includes(skill.folderName ?? "") === false) return true;
  const lead = before.slice(before.lastIndexOf("\n") + 1);
  return (
    NOT_THE_SKILLS.test(lead) ||
    NOT_THE_SKILLS.test(sentenceBefore({ before })) ||
    SAMPLE_LABEL.test(lead) ||
    (base === "none" && (/\b(?:cd|pushd) /.test(earlier) || PROJECT_TOOL.test(earlier)))
  );
}
