import { isOffered, projectOf } from "@skillcheck/analysis";
import { cachedView, nameOf, parentOf, type Skill, type SkillFile } from "@skillcheck/core";
import { startsAtOwnRoot } from "../repository/fixed-place.js";
import { isIgnored, isInOwnProject, worksWhereAgentsDo } from "../repository/installation.js";
import { isOnlyForWorkspace } from "../repository/offers.js";
import { siblingAround, speaksOf } from "../repository/siblings.js";
import { absenceOf, COMMON_SCRIPT, type Absence } from "./absence.js";
import { documentedStarts, scriptPathsOf, type Start } from "./documented-starts.js";
import { isAutomatic, isExcused } from "./excuses.js";

export interface MissingScript {
  readonly start: Start;
  readonly absence: Absence;
  /** The author cannot have meant it so. */
  readonly isSure: boolean;
}

const TOLD_TO_OPEN = /\b(?:see|read|run|execute|load|consult|follow|refer to)\b[^\n]{0,60}$/i;
const NAMES_A_ROOT =
  /\bfrom (?:[\w`'-]+ ){1,3}root\b|\bfrom (?:.{0,60}\brepo(?:sitory)? root|the repo(?:sitory)? `)|\bin an? (?:\w+ )?(?:checkout|clone)\b/i;
/** A word for running, or a line that leads into a command or is a comment on one. */
const ABOUT_COMMANDS = /\b(?:r[au]n|execut|invok|command|script|path)|:\W{0,4}$|^\s*#/i;
/** The label in front of a command that is given for the repository, beside one for an installed skill. */
const LABELS_CHECKOUT =
  /^\W*(?:(?:(?:in|from) )?(?:this|the|a) (?:repo(?:sitory)?|checkout|clone)|本仓库\p{sc=Han}{0,2})[*_]*[:：][*_ ]*`$/iu;
const A_TEST = /(?:^|\/)(?:tests?|evals?)[/_-]/;
const PROJECT_FOLDER = /^(?:scripts|bin)\//;

/** The commands that run a script of the skill's own which is not there once the skill is installed. */
export const missingScriptsOf = cachedView((skill: Skill): readonly MissingScript[] =>
  documentedStarts(skill, (path, file) => !!absenceOf(skill, file, path, file === skill.main)).flatMap((start) => {
    const absence = absenceOf(skill, start.document, start, isAutomatic(skill, start));
    if (!absence || !isToBeRun(start) || isReportedAsReference(skill, start)) return [];
    // A guide that SKILL.md never names is for people with a checkout.
    if (absence.kind === "checkout" && start.document !== skill.main && !skill.main.text.includes(start.document.name))
      return [];
    if (absence.kind === "missing" && isIgnored(skill, start.path)) return [];
    if (!("meant" in absence) && isExcused(skill, start)) return [];
    return [{ start, absence, isSure: isSure(skill, start, absence) }];
  }),
);

function isSure(skill: Skill, start: Start, absence: Absence): boolean {
  const { document, command, base, path } = start;
  if (isAutomatic(skill, start) || base === "plugin") return true;
  if (absence.kind !== "missing" && path.startsWith("skills/") && isOnlyForWorkspace(skill)) return false;
  // The script is the skill's own, so once the skill is installed the path is wrong wherever it stands.
  if (absence.kind === "checkout" && isOffered(skill)) return !isForCheckout(skill, start, absence.meant);
  if (command.snippet.origin === "inline" && command.snippet.mode !== "ordered") return false;
  if (document !== skill.main && !(absence.kind === "missing" && isAmongOwnScripts(skill, start))) return false;
  if (absence.kind === "outside") return !isBorrowedKnowingly(skill, start, absence.found);
  if (absence.kind === "missing") {
    if (base !== "none" || !PROJECT_FOLDER.test(path)) return true;
    if (COMMON_SCRIPT.test(path) || document.text.includes("git clone")) return false;
    // A text that writes the paths of its own scripts in another way may mean the project's by this one.
    return !reachesOwnScriptOtherwise(skill, start);
  }
  return !isForCheckout(skill, start, absence.meant);
}

/** Whether a long path to the skill's own script is meant for someone with the repository. `meant` is the short one. */
function isForCheckout(skill: Skill, { document, command, path }: Start, meant: string): boolean {
  if (/^[~/]/.test(path) ? startsAtOwnRoot(skill, path) : isInOwnProject(skill, path)) return true;
  const lead = document.text.slice(document.linesAround(command.at).at.start, command.at.start);
  if (LABELS_CHECKOUT.test(lead)) return true;
  const isGivenBothWays = skill.body.codeBlocks.some(({ content }) =>
    [" ", "./"].some((lead) => content.text.includes(lead + meant)),
  );
  return isGivenBothWays || A_TEST.test(meant) || saysWhereToStart(document);
}

/** A line about reading a file from some root says nothing of where commands start. */
function saysWhereToStart({ text }: SkillFile): boolean {
  return text.split("\n").some((line) => NAMES_A_ROOT.test(line) && ABOUT_COMMANDS.test(line));
}

/** Whether its code block also runs a script that the skill has in the same folder. */
function isAmongOwnScripts(skill: Skill, { command, path }: Start): boolean {
  const { text } = command.snippet.passage;
  return skill.supportingFiles.some((file) => parentOf(file.path) === parentOf(path) && text.includes(file.path));
}

/** Whether the document gives a script of the skill's under a variable or a longer path. */
function reachesOwnScriptOtherwise(skill: Skill, { document }: Start): boolean {
  return (scriptPathsOf(skill).get(document) ?? []).some(({ base, path }) =>
    skill.supportingFiles.some((file) => path.endsWith(`/${file.path}`) || (base !== "none" && path === file.path)),
  );
}

/**
 * The path spells out another skill's place in a repository that is used whole, leads to a sibling that is meant to be
 * installed too, or to tools of a repository that the skill works on, or that the user's project may be given too.
 */
function isBorrowedKnowingly(skill: Skill, { document, base, path }: Start, found: string): boolean {
  if (/(?:^|\/)(?:skills|plugins)\//.test(path)) return !isOffered(skill) || saysWhereToStart(document);
  const sibling = siblingAround(skill, found);
  if (sibling !== undefined) {
    const folder = `${nameOf(sibling)}/`;
    return path.startsWith(`../${folder}`) || (path.includes(folder) && speaksOf(document.text, sibling));
  }
  if (base === "none" && worksWhereAgentsDo(skill, path)) return true;
  if (PROJECT_FOLDER.test(path) && !isOffered(skill)) return true;
  return saysWhereToStart(document) || projectOf(skill) !== undefined;
}

/** A path with only plain words after it may be a line in a list of files. */
function isToBeRun({ isDirect, word, args, command }: Start): boolean {
  return (
    !isDirect ||
    command.snippet.mode === "runs" ||
    /^[.$~]/.test(word.text) ||
    args.some(({ text }) => /^(?:--?|<)\w/.test(text))
  );
}

/** Links, paths under the skill's variable and files that the body says to run belong to the rules on references. */
function isReportedAsReference(skill: Skill, start: Start): boolean {
  return skill.references.some(
    ({ form, path, target, before, isInCodeBlock }) =>
      nameOf(path) === nameOf(start.path) &&
      (target.status !== "found" || !target.isInsideSkill) &&
      (form !== "mention" || (!isInCodeBlock && TOLD_TO_OPEN.test(before))),
  );
}
