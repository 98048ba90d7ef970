// Code that a skill carries and never runs. A fault in it is real, but mending it changes nothing for a user.
import { cachedView, escapeRegExp, parentOf, type Skill, type SkillFile } from "@skillcheck/core";
import { workingScriptsOf, type Script } from "../scripts/scripts.js";
import { roleOf } from "./role.js";

/** What a host, a package manager or an agent starts without being told its name. */
const USUAL_ENTRY = /^(?:(?:scripts|src)\/)?(?:index|main|__main__|cli|handler|setup|install)\.\w+$/;

/** By its file's name, or as a module or a command, which have no extension. */
function isNamedIn(documents: readonly SkillFile[], { name }: SkillFile): boolean {
  const stem = escapeRegExp(name.replace(/(?<=.)\.\w+$/, ""));
  const named = new RegExp(
    String.raw`(?<![\w-])${escapeRegExp(name)}(?![\w-])|(?:[\x60/.]|\b(?:from|import|-m) )${stem}(?![\w./-])`,
  );
  return documents.some(({ text }) => named.test(text));
}

/** Whether a document names a folder within `scripts/` as a whole, as in `python -m scripts.charts`. */
function isInNamedFolder(documents: readonly SkillFile[], { path }: SkillFile): boolean {
  const folder = parentOf(path);
  if (!folder.startsWith("scripts/")) return false;
  const named = new RegExp(String.raw`\b${folder.split("/").map(escapeRegExp).join("[./]")}/?(?![\w/-]|\.\w)`);
  return documents.some(({ text }) => named.test(text));
}

/** Python runs a package's `__init__.py` before any module in it. */
const opensPackageOf = ({ name, path }: SkillFile, module: SkillFile | undefined): boolean =>
  name === "__init__.py" && !!module?.path.startsWith(`${parentOf(path)}/`);

/** The scripts that a document, a manifest or a hook names, and those to which they lead. */
const namedScriptsOf = cachedView((skill: Skill): ReadonlySet<Script> => {
  const scripts = workingScriptsOf(skill);
  const documents = skill.files.filter((file) => file.isMarkdown || roleOf(skill, file) === "manifest");
  const named = new Set(
    scripts.filter(
      ({ file }) => roleOf(skill, file) === "hook" || isNamedIn(documents, file) || isInNamedFolder(documents, file),
    ),
  );
  if (named.size === 0) return named;
  for (const script of scripts) if (USUAL_ENTRY.test(script.file.path)) named.add(script);
  // A set's loop also visits what is added on the way.
  for (const { file, imports } of named) {
    for (const other of scripts) {
      const isImported = imports.some((each) => each.file === other.file || opensPackageOf(other.file, each.file));
      if (isImported || file.text.includes(other.file.name)) named.add(other);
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
