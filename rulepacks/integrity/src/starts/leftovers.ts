// Code that a skill carries and never runs. A fault in it is real, but mending it changes nothing for a user.
import { roleOf, workingScriptsOf, type Script } from "@skillcheck/analysis";
import { cachedView, contains, escapeRegExp, type Place, type Skill, type SkillFile } from "@skillcheck/core";

/** What a host, a package manager or an agent starts without being told its name. */
const USUAL_ENTRY = /^(?:(?:scripts|src)\/)?(?:index|main|__main__|cli|handler|setup|install)\.\w+$/;
/** Python calls these by itself, and a framework the methods that it expects. */
const CALLED_UNNAMED = /^(?:__\w+__|(?:do|on|handle|visit|cmd)_\w+)$/;

const asWord = (word: string): string => String.raw`(?<![\w-])${escapeRegExp(word)}(?![\w-])`;

/** By its file's name, or as a module or a command, which have no extension. */
function isNamedIn(documents: readonly SkillFile[], { name }: SkillFile): boolean {
  const stem = escapeRegExp(name.replace(/(?<=.)\.\w+$/, ""));
  const named = new RegExp(String.raw`${asWord(name)}|(?:[\x60/.]|\b(?:from|import|-m) )${stem}(?![\w./-])`);
  return documents.some(({ text }) => named.test(text));
}

/** The scripts that a document, a manifest or a hook names, and those to which they lead. */
const namedScriptsOf = cachedView((skill: Skill): ReadonlySet<Script> => {
  const scripts = workingScriptsOf(skill);
  const documents = skill.files.filter((file) => file.isMarkdown || roleOf(skill, file) === "manifest");
  const named = new Set(scripts.filter(({ file }) => roleOf(skill, file) === "hook" || isNamedIn(documents, file)));
  if (named.size === 0) return named;
  for (const script of scripts) if (USUAL_ENTRY.test(script.file.path)) named.add(script);
  // A set's loop also visits what is added on the way.
  for (const { file, imports } of named) {
    for (const other of scripts) {
      if (file.text.includes(other.file.name) || imports.some((each) => each.file === other.file)) named.add(other);
    }
  }
  return named;
});

/** Whether nothing leads to the script. If the skill names no script at all, only the script's path can tell. */
export function isLeftover(skill: Skill, script: Script): boolean {
  const named = namedScriptsOf(skill);
  const { path } = script.file;
  return named.size === 0 ? !path.startsWith("scripts/") && !USUAL_ENTRY.test(path) : !named.has(script);
}

/** How often a name stands in SKILL.md and in the scripts' code. */
function countOfName(skill: Skill, name: string): number {
  const word = new RegExp(asWord(name), "g");
  const texts = [skill.main, ...workingScriptsOf(skill).map(({ scan }) => scan.withoutComments)];
  return texts.flatMap(({ text }) => text.match(word) ?? []).length;
}

/** Whether the place is in a function whose name stands nowhere in the skill but in its definition. */
export function isInUncalledFunction(skill: Skill, { syntax }: Script, place: Place): boolean {
  return (syntax?.functions ?? []).some(
    ({ at, name, decorators }) =>
      name !== undefined &&
      contains(at, place) &&
      decorators.length === 0 &&
      !CALLED_UNNAMED.test(name) &&
      countOfName(skill, name) === 1,
  );
}
