// When a command whose script is absent cannot work as its author means it.
import { existsFrom, foldersUpToRoot, isOffered } from "@skillcheck/analysis";
import { escapeRegExp, joinPath, nameOf, parentOf, type Skill, type SkillFile } from "@skillcheck/core";
import { textBefore } from "../lines.js";
import { startsAtOwnRoot } from "../repository/fixed-place.js";
import { isInPlainCollection, isInstalled, isOnlyForInstalling } from "../repository/installation.js";
import { isCopiedAlong, isGivenInReadme, isOnlyForWorkspace } from "../repository/offers.js";
import { worksInOtherFolder } from "../repository/other-folder.js";
import { namedSkillHolding, siblingAround, speaksOf } from "../repository/siblings.js";
import { isInTwin } from "../repository/twins.js";
import { COMMON_SCRIPT, type Absence } from "./absence.js";
import { scriptPathsOf, type Start } from "./documented-starts.js";
import { isAutomatic } from "./excuses.js";

const NAMES_A_ROOT =
  /\bfrom (?:[\w`'-]+ ){1,3}root\b|\bfrom (?:.{0,60}\brepo(?:sitory)? root|the repo(?:sitory)? `)|\bin an? (?:\w+ )?(?:checkout|clone)\b|\bfrom this repo/i;
/** A word for running, or a line that leads into a command or is a comment on one. */
const ABOUT_COMMANDS = /\b(?:r[au]n|execut|invok|command|script|path)|:\W{0,4}$|^\s*#/i;
/** The label in front of a command that is given for the repository, beside one for an installed skill. */
const LABELS_CHECKOUT =
  /^\W*(?:(?:(?:in|from) )?(?:this|the|a) (?:repo(?:sitory)?|checkout|clone)|本仓库\p{sc=Han}{0,2})[*_]*[:：][*_ ]*`$/iu;
/** Says that the command is for whoever works on the skill. */
const FOR_MAINTAINERS =
  /\b(?:maint(?:ainers?|aining|enance)|contribut(?:ors?|ing)|self-?(?:test|check)s?|(?:after|before|when) (?:editing|changing|modifying|updating) this skill|changes? to this skill)\b/i;
const LEAD_LENGTH = 200;
const A_TEST = /(?:^|\/)_*(?:tests?|evals?)[/_-]|[._-](?:tests?|regressions?)\.\w+$/;
const PROJECT_FOLDER = /^(?:scripts|bin)\//;
/** Some hosts keep every installed skill directly below the root, or below the home. */
const A_HOSTS_MOUNT = /^~?\/skills\//;
const ABSOLUTE = /^[~/]/;

/**
 * That is so where the host runs the command, where its path fails in the repository too, and where the path works only
 * in a repository that is there for installing.
 */
export function isSurelyBroken(skill: Skill, start: Start, absence: Absence): boolean {
  const { document, base, path } = start;
  if (isAutomatic(skill, start) || (base === "plugin" && (document === skill.main || absence.kind === "misplaced")))
    return true;
  if (absence.kind === "missing") {
    if (isInTwin(skill, path)) return false;
    const isMeant = document === skill.main || base === "plugin" || isAmongOwnScripts(skill, start);
    return isMeant && isOrdered(start) && !mayBeTheProjects(skill, start);
  }
  if (path.startsWith("skills/") && isOnlyForWorkspace(skill)) return false;
  const isInstruction = document === skill.main && isOrdered(start);
  if (absence.kind === "outside")
    return isInstruction && !A_TEST.test(path) && isLeftBehind(skill, start, absence.found);
  const failsAnywhere = ABSOLUTE.test(path) ? !startsAtOwnRoot(skill, path) : leadsNowhere(skill, path);
  const isWrong = failsAnywhere
    ? isInstruction || isOffered(skill)
    : isInstruction && isUsedAwayFromCheckout(skill, path);
  return isWrong && !A_HOSTS_MOUNT.test(path) && !isForCheckout(skill, start, absence.meant);
}

/** Whether a path fails in the repository too. That cannot be told of an absolute one. */
export function leadsNowhere(skill: Skill, path: string): boolean {
  if (ABSOLUTE.test(path)) return false;
  const { tree } = skill.source;
  const folders = foldersUpToRoot(skill);
  // The first folder may be the clone itself, under any name.
  const fromRoot = path.slice(path.indexOf("/") + 1);
  return !folders.some((folder) => existsFrom(tree, folder, path)) && !existsFrom(tree, folders.at(-1) ?? "", fromRoot);
}

/** Whether the skill is there to be installed, and no README has its reader work in the checkout or run this path. */
function isUsedAwayFromCheckout(skill: Skill, path: string): boolean {
  return isOffered(skill) && isOnlyForInstalling(skill) && !isGivenInReadme(skill, path);
}

const isOrdered = ({ command: { snippet } }: Start): boolean =>
  snippet.origin !== "inline" || snippet.mode === "ordered";

/** Whether a bare path into `scripts/` or `bin/` may name a script of the user's project. */
function mayBeTheProjects(skill: Skill, { document, base, path }: Start): boolean {
  if (base !== "none" || !PROJECT_FOLDER.test(path)) return false;
  return COMMON_SCRIPT.test(path) || worksInOtherFolder(skill, document) || reachesOwnScriptOtherwise(skill, document);
}

/** Whether a long path to the skill's own script is meant for someone with the repository. `meant` is the short one. */
function isForCheckout(skill: Skill, start: Start, meant: string): boolean {
  const { document, command, args } = start;
  const lead = document.text.slice(document.linesAround(command.at).at.start, command.at.start);
  const worksOnOtherSkills = args.some(
    ({ text }) => text.startsWith("skills/") && !text.includes(`/${skill.folderName}`),
  );
  const startsElsewhere = /\bcd /.test(document.text.slice(command.snippet.passage.at.start, command.at.start));
  if (LABELS_CHECKOUT.test(lead) || isForMaintainers(skill, start) || startsElsewhere || worksOnOtherSkills)
    return true;
  const isGivenBothWays = skill.body.codeBlocks.some(({ content }) =>
    [" ", "./", "}/"].some((lead) => content.text.includes(lead + meant)),
  );
  return isGivenBothWays || A_TEST.test(meant) || saysWhereToStart(document) || runsToolOfRepository(skill, document);
}

/** Whether the document also runs a script that only the repository has, and so is meant for its checkout. */
function runsToolOfRepository(skill: Skill, document: SkillFile): boolean {
  const root = foldersUpToRoot(skill).at(-1) ?? "";
  return (scriptPathsOf(skill).get(document) ?? []).some(
    ({ base, path }) =>
      base === "none" &&
      PROJECT_FOLDER.test(path) &&
      !skill.file(path) &&
      !isInstalled(skill, joinPath(root, path)) &&
      existsFrom(skill.source.tree, root, path),
  );
}

/** By the words that lead up to the command, or by those that open its guide. */
function isForMaintainers(skill: Skill, { document, command }: Start): boolean {
  return (
    FOR_MAINTAINERS.test(textBefore(document, command.snippet.passage.at, LEAD_LENGTH)) ||
    (document !== skill.main && FOR_MAINTAINERS.test(document.text.slice(0, LEAD_LENGTH)))
  );
}

/** A line about reading a file from some root says nothing of where commands start. */
function saysWhereToStart({ text }: SkillFile): boolean {
  return text.split("\n").some((line) => NAMES_A_ROOT.test(line) && ABOUT_COMMANDS.test(line));
}

/** One block that changes to a folder before it runs a path says where that path starts in the other blocks too. */
function isRunAfterChangeOfFolder(skill: Skill, document: SkillFile, path: string): boolean {
  const afterChange = new RegExp(String.raw`^ *cd [~/].*\n(?:.*\n){0,3}(?:.* )?${escapeRegExp(path)}`, "m");
  return skill.markdownOf(document).codeBlocks.some(({ content }) => afterChange.test(content.text));
}

/** Whether its code block also runs a script that the skill has in the same folder. */
function isAmongOwnScripts(skill: Skill, { command, path }: Start): boolean {
  const { text } = command.snippet.passage;
  return skill.supportingFiles.some((file) => parentOf(file.path) === parentOf(path) && text.includes(file.path));
}

/** Whether the document gives a script of the skill's under a variable or a longer path. */
function reachesOwnScriptOtherwise(skill: Skill, document: SkillFile): boolean {
  return (scriptPathsOf(skill).get(document) ?? []).some(({ base, path }) =>
    skill.supportingFiles.some((file) => path.endsWith(`/${file.path}`) || (base !== "none" && path === file.path)),
  );
}

/** Whether a script outside the skill is out of the command's reach where the skill is used. */
function isLeftBehind(skill: Skill, { document, path }: Start, found: string): boolean {
  if (isRunAfterChangeOfFolder(skill, document, path)) return false;
  if (/(?:^|\/)(?:skills|plugins)\//.test(path))
    return isUsedAwayFromCheckout(skill, path) && !saysWhereToStart(document);
  const sibling = siblingAround(skill, found);
  if (sibling !== undefined) {
    // Such a path works as it is for whoever works in the repository.
    if (path.startsWith(`${nameOf(sibling)}/`) && !isInPlainCollection(skill)) return false;
    // The command works where the two are installed together, and the path or the text leads the agent there.
    return !path.startsWith(`../${nameOf(sibling)}/`) && !speaksOf(document.text, sibling);
  }
  if (isCopiedAlong(skill, path) || namedSkillHolding(skill, document.text, path) !== undefined) return false;
  // A skill may be for work in a repository that is more than its skills, or in a project that has such a script too.
  return isInPlainCollection(skill) && (isOffered(skill) || !PROJECT_FOLDER.test(path)) && !saysWhereToStart(document);
}
