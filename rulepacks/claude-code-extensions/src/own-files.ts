import { definePatterns } from "@skillcheck/analysis";
import { cachedView, escapeRegExp, groupBy, type Match, type Skill } from "@skillcheck/core";

const SCRIPT = /^scripts\/.|\.(?:py|sh|bash|[cm]?js|ts|ps1|rb)$/;
const INSTALLED_PATH = definePatterns({
  "below .claude/skills": {
    pattern: /(?:(?:~|\.|\$HOME|\$\{HOME\})\/)?\.claude\/skills\/(?<folder>[\w.-]+)\/(?<path>[\w./-]{0,300}\w)/,
    example: "~/.claude/skills/tides/scripts/print.py",
  },
});

/** As in `chart_{day}.py`, which is a file that the agent makes. */
const GOES_ON_IN_STAND_IN = /^[-.]?(?:\$?\{|<)\w{1,40}[}>]/;
/** A test of one more place, after another was tried. */
const TRIED_NEXT = /\belif (?:\[\[?|test) -[efrx] "?$/;

const OFFERS_CHOICE = /\b(?:otherwise|else|fall ?back|whichever|either|if installed)\b|\|\||` or `/i;
const CHOICE_REACH = 300;

/** Whether the text offers a choice of ways to the file: from a variable too, or in a project and in the home folder. */
function isOneOfSeveralWays(skill: Skill, path: string, places: readonly Match[]): boolean {
  const isChoice = places.some(({ at }) =>
    OFFERS_CHOICE.test(skill.main.text.slice(Math.max(0, at.start - CHOICE_REACH), at.end + CHOICE_REACH)),
  );
  const fromVariable = new RegExp(
    String.raw`\$\{?CLAUDE_(?:SKILL_DIR|PLUGIN_ROOT)\}?/(?:skills/[\w.-]+/)?${escapeRegExp(path)}`,
  );
  const isInHome = places.map(({ text }) => /^[~$]/.test(text));
  return isChoice && (new Set(isInHome).size > 1 || fromVariable.test(skill.body.text));
}

/** Whether the text offers another way to each file that it reaches by a fixed path. */
export function offersOtherWays(skill: Skill): boolean {
  const byFile = groupBy(hardcodedPathsOf(skill), ({ groups }) => groups["path"] ?? "");
  return [...byFile].every(([path, places]) => isOneOfSeveralWays(skill, path, places));
}

export function bundlesScripts(skill: Skill): boolean {
  return skill.supportingFiles.some(({ path }) => SCRIPT.test(path));
}

/** Where the body reaches one of the skill's own files through the place that it is usually installed in. */
export const hardcodedPathsOf = cachedView((skill: Skill): readonly Match[] => {
  const { passage } = skill.body;
  if (skill.kind !== "skill" || !INSTALLED_PATH.mayMatch(skill.main.passage)) return [];
  const name = skill.folderName ?? skill.name;
  // A skill that lists other hosts' folders too is searching for itself, and knows that it may be elsewhere.
  if (passage.find(new RegExp(String.raw`\.(?!claude)\w{1,20}/skills/${escapeRegExp(name)}/`))) return [];
  const own = INSTALLED_PATH.findAll(passage).filter(({ after, groups: { folder, path = "" } }) => {
    if (GOES_ON_IN_STAND_IN.test(after)) return false;
    const isOwn = folder === name || folder === skill.name;
    return isOwn && path !== skill.main.path && (SCRIPT.test(path) || skill.file(path) !== undefined);
  });
  const fallbacks = new Set(own.filter(({ before }) => TRIED_NEXT.test(before)).map(({ groups }) => groups["path"]));
  return own.filter(({ groups }) => !fallbacks.has(groups["path"]));
});
