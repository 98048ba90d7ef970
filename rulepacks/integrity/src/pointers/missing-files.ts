import { exists, foldersUpToRoot, isEnglish } from "@skillcheck/analysis";
import { isMeantToResolve, joinPath, nameOf, parentOf, relativePath, type Skill } from "@skillcheck/core";
import { groupedBy, headingAbove, lineBefore, sentenceAfter } from "../lines.js";
import { installedFolders, isInOwnProject, isInPlugin } from "../repository/installation.js";
import { worksInOtherFolder } from "../repository/other-folder.js";
import { namesBeside, siblingAround, speaksOf } from "../repository/siblings.js";
import { missingScriptsOf } from "../starts/missing-scripts.js";
import { isExcused, namesAnotherSkill } from "./excuses.js";
import { hasNamesake, inProse, namedFilesOf, neighboursOf, opensItem, SCRIPT, type NamedFile } from "./named-files.js";
import { PLUGIN_FILES } from "./variables.js";

export interface MissingFile extends NamedFile {
  /** Where a file of that path is instead, relative to the skill. */
  readonly elsewhere: string | undefined;
  /** The text offers it as one of the skill's files, and it is not installed with the skill. */
  readonly isSure: boolean;
}

/** Folders that skills have and projects seldom do. */
const SKILL_FOLDER = /^references?\//;
/** Folders that the user's project is as likely to have. */
const PROJECT_FOLDER =
  /^(?:scripts|src|lib|bin|docs?|tests?|config|data|app|output|evals|agents|hooks|commands|skills)\//;
/** Such a skill names the files of the skills that it makes. */
const TEACHES_SKILLS = /\b(?:creat|writ|author|build|develop|improv|review|audit)\w* (?:[\w-]+,? ){0,4}\(?skills?\b/i;
const NAMED_FOR_SKILLS =
  /(?:^|-)skills?-(?:creat|writ|author|build|develop|mak|standard|guide)|(?:creat|writ|author|build)\w*-skills?$/;
/** A few words and a colon, which open a line. */
const LABEL = /^[\s>*+-]*(?:\d+\. \**)?\p{L}[\p{L}\d_/&-]{0,30}(?: [\p{L}\d_/&-]{1,30}){0,4}\**[:：][\s*`]*$/u;
const BULLET = /^\s*[-*+] @?$/;
const DESCRIBED = /^[`*]*(?: ?[:：]| +[—–-]+| +\|) *[^\s|]/;
const HEADS_AN_INDEX = /\b(?:references?|resources|files|templates|guides|assets)\W*$/i;
const MAX_SIBLINGS = 200;

/** The files that the body names as the skill's own, and that are not there. Each path comes once. */
export function findMissingFiles(skill: Skill): MissingFile[] {
  const absent = namedFilesOf(skill).filter((file) => mayBeOwn(skill, file) && !isThere(skill, file));
  if (absent.length === 0) return [];
  const reportedBySpec = new Set(
    skill.references
      .filter((reference) => reference.target.status !== "found" && isMeantToResolve(skill, reference))
      .map(({ path }) => nameOf(path)),
  );
  const prose = new Set(inProse(skill, absent));
  const missing = groupedBy(absent, ({ path }) => path).flatMap((places): MissingFile[] => {
    const [{ path }] = places;
    if (reportedBySpec.has(nameOf(path)) || isExcused(skill, path, places)) return [];
    // A script that a command runs is left to the rule for those.
    if (SCRIPT.test(path) && (places.some((place) => !prose.has(place)) || isRunElsewhere(skill, path))) return [];
    const named = places.filter((place) => prose.has(place) && !namesAnotherSkill(skill, place));
    if (!named[0] || (!named[0].isBelowPluginRoot && isInOwnProject(skill, path))) return [];
    const elsewhere = named[0].isBelowPluginRoot ? undefined : placeElsewhere(skill, path);
    const own = elsewhere === undefined ? named.find((place) => isShownToBeOwn(skill, place)) : named[0];
    if (!own) return [];
    const offer = named.find((place) => place.match.text === own.match.text && isOfferedAsOwn(skill, place));
    if (elsewhere === undefined) {
      return [{ ...(offer ?? own), elsewhere, isSure: offer !== undefined && !mayBeProjects(skill, own) }];
    }
    if (!SKILL_FOLDER.test(path) || named.length < places.length) return [];
    if (teachesSkills(skill) && !named.some(opensItem)) return [];
    // A file of the plugin, or of a skill around this one, is installed too, so citing it in passing does no harm.
    const isInstalled = installedFolders(skill).some((folder) => exists(skill, joinPath(folder, path)));
    if (isInstalled && !offer) return [];
    const holder = siblingAround(skill, joinPath(skill.source.folder, elsewhere));
    const isLedThere = holder !== undefined && speaksOf(skill.main.text, holder);
    return [{ ...(offer ?? own), elsewhere, isSure: !isInstalled && !isLedThere && offer !== undefined }];
  });
  return groupedBy(missing, ({ path }) => nameOf(path)).map(([first]) => first);
}

/** Whether the project in which the skill works has such a folder too, or may have. */
function mayBeProjects(skill: Skill, { path, isBelowPluginRoot }: NamedFile): boolean {
  if (!path.includes("/") || isBelowPluginRoot || hasNamesake(skill, path)) return false;
  return isInOwnProject(skill, parentOf(path)) || (PROJECT_FOLDER.test(path) && worksInOtherFolder(skill, skill.main));
}

/**
 * By the name of a file that the skill has, after a label, or as an entry in an index of files. A sentence has too many
 * ways to say that a file is another's.
 */
function isOfferedAsOwn(skill: Skill, file: NamedFile): boolean {
  if (SKILL_FOLDER.test(file.path) && hasNamesake(skill, file.path)) return true;
  const before = lineBefore(file.match);
  if (!opensItem(file) && !BULLET.test(before)) return LABEL.test(before);
  if (HEADS_AN_INDEX.test(headingAbove(skill, file))) return true;
  // A list of bare names is as often one of results, or of a project's files.
  if (!file.path.includes("/")) return /\.(?:py|sh)$/.test(file.path) || isUnderFolderHeading(skill, file);
  return DESCRIBED.test(file.match.after) || neighboursOf(skill, file).some((other) => isThere(skill, other));
}

function teachesSkills({ description, folderName = "" }: Skill): boolean {
  return TEACHES_SKILLS.test(description?.text ?? "") || NAMED_FOR_SKILLS.test(folderName);
}

/** The words that make a path an example or another's are known only in English, and a heading has none. */
function canBeWeighed(file: NamedFile): boolean {
  const before = lineBefore(file.match);
  return !before.startsWith("#") && (opensItem(file) || isEnglish(before + sentenceAfter(file.match)));
}

/** A quick test that spares most names the lookups. */
function mayBeOwn(skill: Skill, file: NamedFile): boolean {
  const { path, isBelowPluginRoot } = file;
  if (isBelowPluginRoot) return skill.pluginFolder !== undefined;
  if (SKILL_FOLDER.test(path) || skill.folders.includes(parentOf(path))) return true;
  return skill.supportingFiles.length > 0 && opensItem(file);
}

function isThere(skill: Skill, { path, isBelowPluginRoot }: NamedFile): boolean {
  if (isBelowPluginRoot) return isInPlugin(skill, path);
  if (!path.includes("/") && hasNamesake(skill, path)) return true;
  const holds = (): boolean => skill.supportingFiles.some((file) => file.path.endsWith(`/${path}`));
  // A file that the run ignores is not among the skill's files, but is there.
  const isIn = (folder: string): boolean => skill.resolve(joinPath(folder, path)).status === "found";
  return !!skill.file(path) || holds() || isIn("") || (!path.includes("/") && skill.folders.some(isIn));
}

function isShownToBeOwn(skill: Skill, file: NamedFile): boolean {
  const { path, isBelowPluginRoot } = file;
  const folder = parentOf(path);
  if (isBelowPluginRoot)
    return (
      path.includes("/") &&
      exists(skill, joinPath(skill.pluginFolder ?? "", folder)) &&
      !PLUGIN_FILES.test(skill.body.text)
    );
  const hasFolder = skill.folders.includes(folder);
  const isInOwnFolder = hasFolder ? !PROJECT_FOLDER.test(path) : SKILL_FOLDER.test(path) && hasNamesake(skill, path);
  if (isInOwnFolder && !teachesSkills(skill) && canBeWeighed(file)) return true;
  const extensionOf = (name: string): string => name.slice(name.lastIndexOf("."));
  const alike = neighboursOf(skill, file).filter(
    (other) =>
      other.path.includes("/") === path.includes("/") &&
      (path.includes("/") || extensionOf(other.path) === extensionOf(path)),
  );
  const resolving = alike.filter((other) => isThere(skill, other));
  if (hasFolder || SKILL_FOLDER.test(path)) return resolving.length > 0;
  if (path.includes("/") || /^[A-Z]+\./.test(path)) return false;
  // A bare name that a code block has too is that of a file which the work makes.
  if (skill.body.codeBlocks.some(({ content }) => content.text.includes(path)) && !SCRIPT.test(path)) return false;
  return (resolving.length >= 2 && resolving.length * 2 >= alike.length) || isUnderFolderHeading(skill, file);
}

/** A list under a heading such as "### references/". */
function isUnderFolderHeading(skill: Skill, file: NamedFile): boolean {
  const folder = /^#+ `?([\w-]+)\/`?$/.exec(headingAbove(skill, file))?.[1];
  return folder !== undefined && skill.folders.includes(folder);
}

function isRunElsewhere(skill: Skill, path: string): boolean {
  return missingScriptsOf(skill).some(({ start }) => nameOf(start.path) === nameOf(path));
}

function placeElsewhere(skill: Skill, path: string): string | undefined {
  const { folder } = skill.source;
  const siblings = path.includes("/") ? namesBeside(skill).slice(0, MAX_SIBLINGS) : [];
  const folders = [
    ...foldersUpToRoot(skill).slice(1),
    ...(SKILL_FOLDER.test(path) ? siblings : []).map((name) => joinPath(parentOf(folder), name)),
  ];
  const holder = folders.find((other) => exists(skill, joinPath(other, path)));
  return holder && relativePath(folder, joinPath(holder, path));
}
