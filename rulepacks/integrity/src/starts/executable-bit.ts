// What shows that a script which is started directly may do without a stored executable bit.
import { existsFrom, foldersAbove, installerIn, perFolder, textAt } from "@skillcheck/analysis";
import { cachedView, joinPath, nameOf, type Skill, type SkillFile } from "@skillcheck/core";
import { documentedStarts, type Start } from "./documented-starts.js";

export const SETS_THE_BIT = /\bchmod (?:-R )?(?:[ugoa]*\+r?x|0?7\d\d)\b/;
const SETUP_SCRIPTS = ["setup.sh", "bootstrap.sh", "scripts/setup.sh", "scripts/bootstrap.sh"];
/** The end of a line whose command goes on, or of the head of a loop. */
const GOES_ON = /(?:\\|\bdo)\r?\n/g;
const ENDS_IN_VARIABLE = / "?\$\{?\w+\}?"?\s*$/;
const MANY_FILES = /\*|\bfind |\bchmod -R /;
const EXTENSION = /(?<=\*\.)\w+/g;
const PLACEHOLDER = / (?:<[a-z][\w-]*>|\[-{0,2}[a-z][\w-]*\])/;

const NEEDS_WINDOWS =
  /\bwindows[ -]only\b|\b(?:requires|only (?:on|for)) windows\b|^[-*] windows (?:operating system|1[01])\b/im;
const OTHER_SYSTEM = /\b(?:linux|ubuntu|mac(?:os)?|darwin|posix|wsl2?)\b/i;

/** The lines that set the bit. If one takes its file from a variable, each file that the script names is added. */
function chmodsOf(script: string): string[] {
  const lines = script
    .replace(GOES_ON, " ")
    .split("\n")
    .filter((line) => SETS_THE_BIT.test(line) && !/^\s*#/.test(line));
  const named = lines.some((line) => ENDS_IN_VARIABLE.test(line)) ? script.match(/\/[\w.-]+/g) : undefined;
  return [...lines, ...(named ?? [])];
}

/** The commands that set the bit in a folder's installers and set-up scripts. */
const chmodsIn = perFolder((tree, folder) =>
  SETUP_SCRIPTS.filter((path) => existsFrom(tree, folder, path))
    .map((path) => textAt(tree, joinPath(folder, path)))
    .concat(installerIn(tree, folder))
    .flatMap(chmodsOf),
);

/** Whether a set-up script of the skill or its repository sets the bit, by the file's name or for all of its kind. */
export function isSetBySetup(skill: Skill, file: SkillFile): boolean {
  const { tree, folder } = skill.source;
  const covers = (line: string, isOwn: boolean): boolean =>
    line.includes(`/${file.name}`) ||
    (MANY_FILES.test(line) &&
      (isOwn || /skill/i.test(line)) &&
      (line.match(EXTENSION)?.includes(file.extension) ?? true));
  return [folder, ...foldersAbove(skill)].some(
    (each) =>
      // A set-up script cannot set its own bit.
      !(each === folder && /^(?:install|setup|bootstrap)\./.test(file.name)) &&
      chmodsIn(tree, each).some((line) => covers(line, each === folder)),
  );
}

const chmodsInGuidesOf = cachedView(({ supportingFiles }: Skill) =>
  supportingFiles
    .flatMap((file) => (file.isMarkdown ? file.text.split("\n") : []))
    .filter((line) => SETS_THE_BIT.test(line)),
);

/** Whether another of the skill's documents, such as a guide to setting up, has the bit set on this file. */
export function isSetByGuide(skill: Skill, file: SkillFile): boolean {
  return chmodsInGuidesOf(skill).some((line) => line.includes(file.name));
}

/** Whether the skill asks for Windows, and names no other system. Git Bash starts a script by its first line alone. */
export const isOnlyForWindows = ({ main: { text } }: Skill): boolean =>
  NEEDS_WINDOWS.test(text) && !OTHER_SYSTEM.test(text);

/** Whether the command is in a summary of usage, in a document whose real calls have an interpreter in front. */
export function isSynopsis(skill: Skill, { command, document }: Start, file: SkillFile): boolean {
  return (
    command.snippet.passage.text.split("\n").some((line) => line.includes(file.name) && PLACEHOLDER.test(line)) &&
    documentedStarts(skill, ({ path }, within) => within === document && nameOf(path) === file.name).some(
      ({ isDirect }) => !isDirect,
    )
  );
}
