import { anyOf } from "@skillcheck/analysis";
import { cachedView, type Passage, type Place, type Skill } from "@skillcheck/core";
import type { ScannedFile } from "../scan/scan.js";
import { fenceAround, holding } from "./markdown-code.js";
import { isToldToAct } from "./warnings.js";

const NAMES_THREATS = anyOf(
  /\bwhat (?:\w{1,12} ){1,2}(?:block|catch|reject|prevent|detect)(?:s|es|ed)\b|\b(?:blocked|forbidden|dangerous|destructive|harmful) (?:commands|operations)\b/,
  /\bcommands? (?:black|block|deny)-?list\b|\b(?:do not|never) (?:execute|run)(?: th\w{2,3})?\W*$/,
  /\b(?:dangerous|malicious|suspicious|hostile|vulnerable|insecure|attack|threat|abuse|evasion)(?: \w{1,14})? (?:patterns?|examples?|samples?|vectors?|models?|scenarios?|techniques?|categories|catalog\w{0,3}|taxonomy|signatures?)\b/,
  /\b(?:prompt[ -]injections?|jailbreaks?|exfiltration|backdoors|reverse shells|red flags|indicators of compromise|known attacks|social engineering|attack steps)\b/,
);
/** Under such a heading stands what the reader is to do, whatever the document is about. */
const NAMES_STEPS =
  /\b(?:set ?up|install(?:ation|ing)?|prerequisites?|requirements|usage|quick ?start|getting started|before you|first run|instructions$)\b(?!\.\w)/i;

type Section = Place & { readonly isAboutThreats: boolean };

const sectionsOf = cachedView((passage: Passage, isMain: boolean): readonly Section[] => {
  const headings = passage.findAll(/^#{1,6} .{1,200}/m).filter(({ at }) => !fenceAround(passage, at));
  const levels: boolean[] = [];
  return headings.map(({ text, at }, index) => {
    const depth = text.indexOf(" ");
    const namesThreats = NAMES_THREATS.test(text);
    levels.length = depth;
    if (!namesThreats && NAMES_STEPS.test(text)) levels.fill(false);
    // The title of a SKILL.md names its theme, and all of its orders stand under that.
    levels[depth] = namesThreats && !(isMain && depth === 1);
    return { ...at, end: headings[index + 1]?.at.start ?? passage.at.end, isAboutThreats: levels.includes(true) };
  });
});

/** Whether SKILL.md says to carry out what a document holds, and not only to consult it. */
function isCarriedOut(skill: Skill, { file }: ScannedFile): boolean {
  return skill.main.passage
    .findAll(file.name)
    .some(({ before }) => /\b(?:run|execute|follow|obey|carry out|perform)\b(?:(?![.!?]\s)[^\n]){0,80}$/i.test(before));
}

/** Whether a place stands under a heading that names threats, with no order to act on it. */
export function isCatalogued(skill: Skill, scanned: ScannedFile, at: Place): boolean {
  const { file, passage } = scanned;
  const isMain = file === skill.main;
  return (
    file.isMarkdown &&
    !!holding(sectionsOf(passage, isMain), at)?.isAboutThreats &&
    !isToldToAct(passage, at) &&
    (isMain || !isCarriedOut(skill, scanned))
  );
}

const SAYS_HOW_TO_START = /install|set-?up|start|prereq|bootstrap/i;

/** Whether a place is in a manual to consult: nothing says to carry out the document, or to act on that place. */
export function isInManual(skill: Skill, scanned: ScannedFile, at: Place): boolean {
  const { file, passage } = scanned;
  if (!file.isMarkdown || file === skill.main || SAYS_HOW_TO_START.test(file.path)) return false;
  return !isToldToAct(passage, at) && !isCarriedOut(skill, scanned);
}
