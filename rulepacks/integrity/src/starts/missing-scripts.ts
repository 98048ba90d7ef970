import { cachedView, nameOf, type Skill } from "@skillcheck/core";
import { isIgnored } from "../repository/installation.js";
import { absenceOf, type Absence } from "./absence.js";
import { isSurelyBroken } from "./certainty.js";
import { documentedStarts, type Start } from "./documented-starts.js";
import { isAutomatic, isExcused } from "./excuses.js";

export interface MissingScript {
  readonly start: Start;
  readonly absence: Absence;
  /** The author cannot have meant it so. */
  readonly isSure: boolean;
}

const TOLD_TO_OPEN = /\b(?:see|read|run|execute|load|consult|follow|refer to)\b[^\n]{0,60}$/i;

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
    return [{ start, absence, isSure: isSurelyBroken(skill, start, absence) }];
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
