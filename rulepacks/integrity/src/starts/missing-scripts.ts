import { cachedView, contains, nameOf, type Skill } from "@skillcheck/core";
import { absenceOf, isAboutOtherFiles, isAutomatic, isOptional, isWrittenFirst, type Absence } from "./absence.js";
import { documentedStarts, type Start } from "./documented-starts.js";
import { isCopiedByReadme, isIgnored } from "./installation.js";

export interface MissingScript {
  readonly start: Start;
  readonly absence: Absence;
}

/** A line that opens with it, or a status, speaks of the whole skill. */
const SAYS_UNFINISHED = /^(?:[>*_ ]*|.{0,30}\b(?:stub|status)\b.{0,10})not (?:yet implemented|implemented yet)/im;
const FROM_THE_ROOT = /\b(?:repo|repository) root\b|\broot of (?:the|this) repo/i;
const IN_A_CHECKOUT = /\bin an? (?:\w+ )?(?:checkout|clone)\b/i;
const FROM_THE_WORKSPACE = /\bworkspace root\b/i;
const LONGEST_LEAD = 250;
const TOLD_TO_OPEN = /\b(?:see|read|run|execute|load|consult|follow|refer to)\b[^\n]{0,60}$/i;

/** The commands that run a script of the skill's own which is not there once the skill is installed. */
export const missingScriptsOf = cachedView((skill: Skill): readonly MissingScript[] =>
  documentedStarts(skill, (path, file) => !!absenceOf(skill, file, path, file === skill.main)).flatMap((start) => {
    const absence = absenceOf(skill, start.document, start, isAutomatic(skill, start));
    if (!absence || !isToBeRun(start) || isReportedAsReference(skill, start)) return [];
    if (absence.kind === "checkout" && isReadInCheckout(skill, start)) return [];
    if (absence.kind === "checkout" && isAlsoRunFromSkill(skill, start, absence.meant)) return [];
    if (absence.kind === "checkout" && isSaidToStartElsewhere(start)) return [];
    if (absence.kind === "outside" && isCopiedByReadme(skill, start.path)) return [];
    if (absence.kind === "outside" && isToolOfRepository(start)) return [];
    if (absence.kind === "missing" && isIgnored(skill, start.path)) return [];
    if (absence.kind === "missing" && SAYS_UNFINISHED.test(skill.body.text)) return [];
    const isExcused =
      !("meant" in absence) && (isAboutOtherFiles(skill, start) || isWrittenFirst(skill, start) || isOptional(start));
    return isExcused ? [] : [{ start, absence }];
  }),
);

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

/** A guide that SKILL.md never names, or that says to start at the repository's root, is for people with a checkout. */
function isReadInCheckout({ main }: Skill, { document }: Start): boolean {
  return document !== main && (!main.text.includes(document.name) || FROM_THE_ROOT.test(document.text));
}

/** The text gives the path for a checkout on purpose, or for a host that keeps its skills in the workspace's `skills`. */
function isSaidToStartElsewhere({ document, word, path }: Start): boolean {
  const before = document.text.slice(Math.max(0, word.at.start - LONGEST_LEAD), word.at.start);
  return IN_A_CHECKOUT.test(before) || (path.startsWith("skills/") && FROM_THE_WORKSPACE.test(before));
}

/** The block gives the command from the skill's folder too, and the longer path as another way. */
function isAlsoRunFromSkill(skill: Skill, { document, word }: Start, meant: string): boolean {
  const block = skill.markdownOf(document).codeBlocks.find(({ content }) => contains(content, word.written));
  return block?.content.text.includes(` ${meant}`) ?? false;
}

/** A sentence or a table that names a tool by its path in a repository speaks of work in that repository. */
function isToolOfRepository({ command: { snippet }, base, path }: Start): boolean {
  return snippet.origin === "inline" && base === "none" && !/^\.\.\/|skills\//.test(path);
}
