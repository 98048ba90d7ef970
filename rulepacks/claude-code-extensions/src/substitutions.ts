import { argumentNamesOf } from "@skillcheck/analysis";
import { cachedView, type Match, type Placed, type Skill } from "@skillcheck/core";

// One backslash escapes a placeholder, and two do not.
export const UNESCAPED = String.raw`(?<!(?<!\\)\\)`;
const ALL_ARGUMENTS = new RegExp(String.raw`${UNESCAPED}\$ARGUMENTS\b(?:\[\d+\])?`);
const SAID_TO_BE_UNUSED = /^[ `(:,–—-]{1,6}(?:(?:is|are) )?(?:unused|ignored|not used)\b/i;
/** `$5M` is no placeholder, and nobody types the 26 arguments that would overwrite `$25`. */
const POSITIONAL = new RegExp(String.raw`${UNESCAPED}\$\d(?!\w)`);

export const positionalsOf = cachedView((skill: Skill): readonly Match[] => skill.body.passage.findAll(POSITIONAL));

/** What shows beyond doubt that the skill takes arguments. A bare `$1` does not: it may be a price. */
export function findArgumentUse(skill: Skill): Placed | undefined {
  const declared = argumentNamesOf(skill).length > 0 ? skill.field("arguments")?.keyAt : undefined;
  const { text, passage } = skill.body;
  // A text that speaks of the hint as well is teaching how to write a skill.
  if (declared || text.includes("argument-hint")) return declared;
  return passage.findAll(ALL_ARGUMENTS).find(({ after }) => !SAID_TO_BE_UNUSED.test(after));
}
