// Signs that a package which the skill does not declare is there all the same.
import {
  existsFrom,
  foldersAbove,
  isInPersonalWorkspace,
  perFolder,
  projectOf,
  textAt,
  type Script,
} from "@skillcheck/analysis";
import { entriesOf, escapeRegExp, joinPath, parentOf, type Skill } from "@skillcheck/core";
import { isDeclared, isNamedAsPackage, ORDINARY_WORD } from "./declarations.js";
import { isCommonDependency, isWellKnown, packageOf, type Package } from "./packages.js";

const BUN_SHEBANG = /^#!.*\bbun\b/;
const RUNS_BUN = /\bbun(?: run)? \S{1,200}\.[cm]?[jt]s\b|\bnpx (?:-y )?bun\b/;

/** Bun fetches a missing package by itself, unless it finds a node_modules folder. */
const isRunByBun = (skill: Skill, { language, file }: Script): boolean =>
  language === "javascript" && (BUN_SHEBANG.test(file.text) || RUNS_BUN.test(skill.main.text));

/** An API's client brings `requests` with it, a statistics library `pandas`, and `tides` a module `tides_core`. */
function mayComeWithAnother(skill: Skill, script: Script, wanted: Package): boolean {
  if (script.language !== "python") return false;
  return script.imports.some((imported) => {
    const other = packageOf(script, imported);
    if (other === undefined || isWellKnown(other)) return false;
    return (isCommonDependency(wanted) || wanted.module.startsWith(`${other.module}_`)) && isDeclared(skill, other);
  });
}

const LISTS_DEPENDENCIES = /^# dependencies = \[[\s#]*["']/m;

/** Such a script runs with the listed packages alone, so its author would have seen it fail. One has another name than its module. */
const mayBeListedInline = ({ file }: Script, wanted: Package): boolean =>
  !isWellKnown(wanted) && LISTS_DEPENDENCIES.test(file.text);

const readmeIn = perFolder((tree, folder) => textAt(tree, joinPath(folder, "README.md")));
const agentNotesIn = perFolder((tree, folder) =>
  ["AGENTS.md", "CLAUDE.md"].map((name) => textAt(tree, joinPath(folder, name))).join("\n"),
);

/** Whoever installs the skill reads a README above it, and an agent in the skill's project reads that project's notes. */
function isNamedAround(skill: Skill, { name }: Package): boolean {
  const { tree } = skill.source;
  const project = projectOf(skill);
  const texts = foldersAbove(skill).map((folder) => readmeIn(tree, folder));
  if (project !== undefined) texts.push(agentNotesIn(tree, project));
  // Case counts, since "OpenAI" is the company and "openai" the package.
  const word = new RegExp(String.raw`(?<![\w@./-])${escapeRegExp(name)}(?![\w/-]|\.\w)`);
  return texts.some((text) => word.test(text) && (!ORDINARY_WORD.test(name) || isNamedAsPackage(text, name)));
}

/** It is then the author's own code, which some other script puts on the search path. */
function isModuleOfSibling({ source: { tree, folder } }: Skill, script: Script, wanted: Package): boolean {
  if (script.language !== "python" || isWellKnown(wanted)) return false;
  const parent = parentOf(folder);
  return entriesOf(tree, parent).some(({ name }) =>
    [`${wanted.module}.py`, wanted.module].some((file) => existsFrom(tree, parent, `${name}/scripts/${file}`)),
  );
}

export const mayBePresent = (skill: Skill, script: Script, wanted: Package): boolean =>
  isInPersonalWorkspace(skill) ||
  isRunByBun(skill, script) ||
  isNamedAround(skill, wanted) ||
  mayComeWithAnother(skill, script, wanted) ||
  mayBeListedInline(script, wanted) ||
  isModuleOfSibling(skill, script, wanted);
