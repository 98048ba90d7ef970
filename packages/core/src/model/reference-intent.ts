import type { Reference } from "./references.js";
import type { SkillFile } from "./skill-file.js";
import type { Skill } from "./skill.js";

const PLACEHOLDER = /[<>{}[\]*$…|]|\.\.\.|(?:^|\/)path\/to(?:\/|$)|\b(?:X{3,}|N{3,}|YYYY)/;
const PLACEHOLDER_WORD =
  /^(?:[\w-]*(?:url|uri|link|href|path)(?:[-_][\w-]*|\d*)|file(?:name)?|target|[A-Z]+(?:_[A-Z]+)+)$/i;
const TOLD_TO_OPEN =
  /\b(?:see|read|run|execute|load|consult|follow|refer to)\b(?:(?![.!?]\s|\b(?:write|create|save|add|generate|put)\b)[^\n]){0,60}$/i;
const HEDGED =
  /\b(?:e\.g\.|for example|such as|like|if (?:it |there |the \w+ )?(?:exists?|has|is present)|never|do not|don't)(?:(?![.!?]\s)[^\n])*$/i;
const TESTED_FOR = /(?:\[|\btest) (?:! )?-[defx] "?$/;
/** A folder for results is made when it is first needed. */
const WRITTEN_INTO = /\b(?:sav|writ|stor|export)\w{1,4}\b(?:(?![.!?]\s)[^\n]){0,60} (?:to|in|into|under):? `?$/i;
/** As in "see its `references/api.md`", said of another skill. */
const ANOTHERS = /\b(?:its|their|(?<!(?:this|the) )[\w-]+`?'s) (?:`[^`\n]{1,200}`(?:,|,? and|,? or) ){0,10}`?$/i;

/** Tells a path that the author expects to be there from a placeholder, an example, or a file of the user's. */
export function isMeantToResolve(skill: Skill, reference: Reference): boolean {
  const { form, path, at, before } = reference;
  if (PLACEHOLDER.test(path) || PLACEHOLDER_WORD.test(path)) return false;
  if (at.file !== skill.main.path) return form === "link";
  if (form === "link") return true;
  // The path goes on with a stand-in, as in `logs/[day].md`.
  if (path.endsWith("/") && skill.main.text.charAt(at.end) === "[") return false;
  if (form === "variable") return !TESTED_FOR.test(before) && !(path.endsWith("/") && WRITTEN_INTO.test(before));
  if (ANOTHERS.test(before)) return false;
  return /\.\w+$/.test(path) && TOLD_TO_OPEN.test(before) && !HEDGED.test(before) && !reference.isInCodeBlock;
}

/** Whether a file is among the references, or SKILL.md names it or its folder. The agent seldom opens any other. */
export function isInAgentsView({ main }: Skill, { path, name }: SkillFile): boolean {
  const folder = path.slice(0, path.indexOf("/") + 1);
  if (path === main.path || /^(?:references?|resources)\/$/i.test(folder)) return true;
  // A README is often only listed among the skill's files.
  if (/^readme\b/i.test(path)) return main.text.includes(`${name})`);
  return main.text.includes(name) || (folder !== "" && main.text.includes(folder));
}
